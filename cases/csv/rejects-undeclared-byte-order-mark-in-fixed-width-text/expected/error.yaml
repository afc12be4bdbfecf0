phase: ingest
condition: source_byte_order_mark
