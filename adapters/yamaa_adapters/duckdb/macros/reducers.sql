-- Reducers over the list of a group's non-missing values, in record order (FORMULA-19).

-- A total that overflows stays non-finite, and so is missing. Only -0 + -0 makes -0.
CREATE MACRO float_sum(xs) AS CASE
    WHEN list_sum(xs) = 0 AND list_bool_and([signbit(x) FOR x IN xs]) THEN -0e0
    ELSE finite(list_sum(xs))
END;

-- NULL once a running total overflows 64 bits. None can if the sum of the magnitudes fits.
CREATE MACRO int_sum(xs) AS CASE
    WHEN list_sum([abs(x::HUGEINT) FOR x IN xs]) <= 9223372036854775807 THEN list_sum(xs)::BIGINT
    ELSE list_reduce(xs, lambda total, x: try_cast(total::HUGEINT + x AS BIGINT))
END;

CREATE MACRO all_equal(xs) AS list_min(xs) = list_max(xs);

CREATE MACRO sample_variance(xs, mean) AS
    finite(list_sum([(x::DOUBLE - mean) * (x::DOUBLE - mean) FOR x IN xs]) / nullif(len(xs) - 1, 0));

CREATE MACRO each_once(texts) AS list_filter(texts, lambda t, n: list_position(texts, t) = n);
