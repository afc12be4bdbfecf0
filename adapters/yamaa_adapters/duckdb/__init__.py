"""An independent yamaa engine, written from yamaa's rules, that compiles specs to DuckDB SQL."""
