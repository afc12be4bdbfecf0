phase: ingest
condition: source_quote_unterminated
