phase: output
condition: missing_text_collision
