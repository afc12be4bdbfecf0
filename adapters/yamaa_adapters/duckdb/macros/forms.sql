-- SUB-26. The ISO 8601 form that each data type names, in lower case after `is_iso_`.

CREATE MACRO is_iso_incompletedatetime(t) AS known_prefix(without_fraction_or_zone(t)) IS NOT NULL;

CREATE MACRO is_iso_incompletedate(t) AS NOT contains(t, 'T') AND is_iso_incompletedatetime(t);

CREATE MACRO is_iso_incompletetime(t) AS is_iso_incompletedatetime('-----T' || t);

CREATE MACRO is_iso_partialdatetime(t) AS
    regexp_full_match(t, '\d{4}(-\d\d(-\d\d(T\d\d(:\d\d){0,2}([.Z+-].*)?)?)?)?')
    AND is_iso_incompletedatetime(t);

CREATE MACRO is_iso_partialdate(t) AS NOT contains(t, 'T') AND is_iso_partialdatetime(t);

CREATE MACRO is_iso_partialtime(t) AS is_iso_partialdatetime('2000-01-01T' || t);

CREATE MACRO is_iso_datetime(t) AS
    regexp_matches(t, 'T\d\d:\d\d:\d\d') AND is_iso_partialdatetime(t);

CREATE MACRO is_iso_date(t) AS text_to_date(t) IS NOT NULL;

CREATE MACRO is_iso_time(t) AS is_iso_datetime('2000-01-01T' || t);

CREATE MACRO is_iso_durationdatetime(t) AS is_duration(t);

CREATE MACRO is_iso_intervaldatetime(t) AS contains(t, '/') AND is_period(t) AND list_bool_and(
    [is_duration(half) OR is_iso_partialdatetime(half) FOR half IN string_split(t, '/')]
);
