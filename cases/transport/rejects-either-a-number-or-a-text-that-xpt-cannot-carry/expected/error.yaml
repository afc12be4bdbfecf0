phase: output
condition: xpt_value_out_of_range
alternatives:
  - {phase: output, condition: transport_text_invalid}
