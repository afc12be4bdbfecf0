# The phases and conditions with which an engine rejects a spec. Names, phases and rules are
# yamaa's. An AI model wrote the meanings; the rules are the authority.
format: 1
phases:
  validation: The spec, its other files and the field names of its inputs are checked, before any record is read.
  planning: A valid spec is turned into steps that this engine can run.
  ingest: The records of an input file are read and given their types.
  row_construction: The output rows are built from the records.
  join: A lookup finds the records that match a row, and selects among them.
  mapping: One of mapping, decode, cut, str_extract and str_template turns a value into another.
  impute: Collected date, time or duration text is read or completed.
  derivation: Any other operation or formula computes a value.
  convert: A computed value is converted to the type of its column.
  verification: Checks run on the finished values, including those that codelists and submission metadata imply.
  output: The keys are checked, and the files are written.
  engine: The engine stops for a reason that lies outside the language.
conditions:
  aggregate_identifier_not_grouped:
    meaning: An aggregate uses a name outside any reducer, and the name is not one that it groups by.
    phases: [validation]
    rules: [FORMULA-22]
  aggregate_multiple_records:
    meaning: The reducer ONLY meets a group of several records.
    phases: [derivation, row_construction]
    rules: [FORMULA-20]
  all_or_none_failed:
    meaning: A row has some of the values that an all_or_none check lists, and lacks others.
    phases: [verification]
    rules: [CHECK-11]
  allowed_values_failed:
    meaning: A present value is not among those that a check, a codelist or the project's inventory allows.
    phases: [verification]
    rules: [CHECK-6, CT-7, CT-11]
  ambiguous_baseline:
    meaning: Several eligible rows tie for the baseline, and the window's order does not separate them.
    phases: [derivation]
    rules: [WINDOW-9]
  ambiguous_dictionary:
    meaning: Two keys of a mapping that ignores letter case become the same key.
    phases: [validation]
    rules: [EXPR-12]
  analysis_dataset_invalid:
    meaning: An analysis result describes its dataset wrongly, as in its variables or its where clause.
    phases: [validation]
    rules: [DEFINE-32]
    releases: ">=0.9.0"
  artifact_outside_document:
    meaning: A dataset's file lies outside the folder of the define.xml that describes it.
    phases: [validation]
    rules: [DEFINE-16]
  artifact_path_collision:
    meaning: An output would replace another output, or a file that the spec reads.
    phases: [validation]
    rules: [JSON-2, OUTPUT-9]
  assert_failed:
    meaning: The predicate of an assert check is false or unknown for a row to which it applies.
    phases: [verification]
    rules: [CHECK-12]
  codelist_duplicate_value:
    meaning: Two items of one codelist have the same coded value.
    phases: [validation]
    rules: [CT-4]
  codelist_extended_alias:
    meaning: An item that a sponsor adds to a published codelist has an alias.
    phases: [validation]
    rules: [CT-6]
  codelist_extension_not_admitted:
    meaning: A sponsor adds an item to a codelist that is not both published and extensible.
    phases: [validation]
    rules: [CT-6]
  codelist_partial_item_field:
    meaning: Only some items of a codelist have a decode, or only some have a rank.
    phases: [validation]
    rules: [CT-5]
  codelist_shape_invalid:
    meaning: A codelist has both items and a dictionary, or neither, or an item that does not fit its data type.
    phases: [validation]
    rules: [CT-3, CT-4]
  codelist_type_mismatch:
    meaning: A column's type does not fit the data type of the codelist that it binds.
    phases: [validation]
    rules: [CT-8]
  codelist_without_decodes:
    meaning: The operation decode names a codelist whose items have no decodes.
    phases: [validation]
    rules: [EXPR-15]
    releases: ">=0.7.0"
  conflicting_absence_policy:
    meaning: A lookup requires a match, and also says what to give when there is none.
    phases: [validation]
    rules: [LOOKUP-24]
  conflicting_origins:
    meaning: A column has origins that cannot stand together.
    phases: [validation]
    rules: [SUB-14]
  conflicting_row_construction:
    meaning: A spec has both row templates and a filter at its top level.
    phases: [validation]
    rules: [ROW-9]
  conversion_failed:
    meaning: A value cannot become the type that is needed, or falls outside that type's range, and no handler answers.
    phases: [convert, validation]
    rules: [TIME-14, TIME-21, VALUE-3, VALUE-7, VALUE-15, VALUE-24]
  core_mandatory_conflict:
    meaning: A column's core designation disagrees with its data model or with its mandatory flag.
    phases: [validation]
    rules: [SUB-10]
  correlated_derivation_with_unique_verification:
    meaning: An intermediate with checks has a derivation that depends on the current record.
    phases: [validation]
    rules: [LOOKUP-17]
  correlated_filter_with_unique_verification:
    meaning: An intermediate with checks has a filter that depends on the current record.
    phases: [validation]
    rules: [LOOKUP-17]
  data_type_failed:
    meaning: A text value is not in the ISO 8601 form that its column's submission data type demands.
    phases: [verification]
    rules: [SUB-26]
  decimals_not_applicable:
    meaning: A spec sets output.decimals, but its output is not CSV, or a transport file is made from it.
    phases: [validation]
    rules: [CSV-6, JSON-5]
  declared_length_conflict:
    meaning: A column's submission length differs from the bound of its max_length check.
    phases: [validation]
    rules: [SUB-8]
  dependency_cycle:
    meaning: A column or an intermediate depends on itself, directly or through others.
    phases: [validation]
    rules: [COLUMN-6, LOOKUP-16]
  division_by_zero:
    meaning: A formula has a divisor of zero.
    phases: [derivation]
    rules: [FORMULA-15]
  driver_unavailable:
    meaning: The spec gives no usable input or intermediate from which to build the rows.
    phases: [validation]
    rules: [ROW-1, ROW-8]
  duplicate_dataset_entry:
    meaning: One section of a project has the same dataset, or the same dataset file, twice.
    phases: [validation]
    rules: [DEFINE-5]
  duplicate_define_identifier:
    meaning: Two codelists, or two elements of a define.xml, would share an identifier.
    phases: [validation]
    rules: [CT-1, DEFINE-10]
  duplicate_derivation:
    meaning: A name is derived twice, or a derivation takes the name of an existing field.
    phases: [validation]
    rules: [LOOKUP-15, SPEC-6]
  duplicate_identifier:
    meaning: A name or id that must be unique in its list or scope is given twice.
    phases: [validation]
    rules: [CHECK-3, DEFINE-6, LAYER-4, LOOKUP-3, LOOKUP-27, NAME-2, OUTPUT-1, OUTPUT-2, ROW-1, SPEC-2, SPEC-9, SUB-12]
  duplicate_intermediate_records:
    meaning: Two records of an intermediate have the same values in the columns of its unique check.
    phases: [verification]
    rules: [LOOKUP-17]
  duplicate_key:
    meaning: Two output rows have the same keys.
    phases: [output]
    rules: [OUTPUT-3]
  duplicate_layer:
    meaning: A spec includes a file that is already one of its layers.
    phases: [validation]
    rules: [LAYER-3]
  duplicate_order_term:
    meaning: The output is ordered by the same column twice.
    phases: [validation]
    rules: [OUTPUT-12]
  duplicate_specification_name:
    meaning: Two specs of a project have the same name.
    phases: [validation]
    rules: [PROJECT-5]
  empty_string_present_unsupported:
    meaning: A delimited input asks to keep empty strings as present values, which that format cannot do.
    phases: [validation]
    rules: [INPUT-9]
  engine_rejected:
    meaning: The engine stops for a reason of its own, such as a limit, and not because the spec breaks a rule.
    phases: [engine]
    rules: []
  field_parse_failed:
    meaning: A stored input value cannot be read as the type of its field.
    phases: [ingest]
    rules: [DSJSON-3, INPUT-7]
  fixed_width_columns_invalid:
    meaning: The positions of a fixed-width field run backwards, or do not follow those of the field before.
    phases: [validation]
    rules: [CSV-18]
    releases: ">=0.9.0"
  forward_reference:
    meaning: A column depends on a column that comes later in the spec.
    phases: [validation]
    rules: [COLUMN-5]
  function_call_failed:
    meaning: The code of a project function raises an error, or cannot be called.
    phases: [derivation, validation]
    rules: [FUNC-8]
  function_conformance_failed:
    meaning: A project function does not pass one of the tests that its own file declares.
    phases: [validation]
    rules: [FUNC-12]
  function_file_invalid:
    meaning: The file that declares a project function, or its lock file, is unusable.
    phases: [validation]
    rules: [FUNC-2]
  function_implementation_missing:
    meaning: A project function has no code in the language of the host that runs it.
    phases: [validation]
    rules: [FUNC-1]
  incomparable_range_types:
    meaning: The value and the bounds of a lookup's between have types that do not compare.
    phases: [validation]
    rules: [LOOKUP-9]
  incomparable_sources:
    meaning: Values that have to be ordered against each other have types that do not compare.
    phases: [validation]
    rules: [FORMULA-23, VALUE-19]
  incompatible_input_type:
    meaning: An operation, function, reducer or comparison gets a type that it does not take.
    phases: [validation]
    rules: [EXPR-11, EXPR-13, FORMULA-5, FORMULA-8, FORMULA-12, FORMULA-16, FORMULA-23, LOOKUP-9, LOOKUP-26, LOOKUP-27, TEXT-1, TEXT-15, TIME-1, TIME-2, TIME-4, TIME-7, TIME-8, TIME-14, TIME-17, TIME-18, TIME-19, TIME-20, TIME-21, TIME-22, VALUE-2]
  inheritance_cycle:
    meaning: Following parents and includes leads back to a file that was already on the way.
    phases: [validation]
    rules: [LAYER-3]
  integer_overflow:
    meaning: An integer does not fit in 64 signed bits.
    phases: [derivation, validation]
    rules: [VALUE-5]
  internal_column_in_keys:
    meaning: A key is a column that the output leaves out.
    phases: [validation]
    rules: [OUTPUT-2]
  interval_or_duration_text:
    meaning: A date operation gets an ISO 8601 interval or duration where it needs a date.
    phases: [impute]
    rules: [TIME-2, TIME-13]
  invalid_aggregate_context:
    meaning: An aggregate is written in a place, or with fields, that the language does not allow.
    phases: [validation]
    rules: [LOOKUP-5, LOOKUP-18, LOOKUP-19]
  invalid_calendar_date:
    meaning: Imputation fills in a partial date, and the result is a day that does not exist.
    phases: [impute]
    rules: [TIME-10]
  invalid_clear:
    meaning: A layer lists in clear a field that it may not remove.
    phases: [validation]
    rules: [LAYER-9]
  invalid_date_text:
    meaning: Text is in none of the forms that a date operation reads, and no handler answers.
    phases: [impute, validation]
    rules: [TIME-2, TIME-13, TIME-19, TIME-22]
  invalid_declaration:
    meaning: The fields of a check are incomplete, or contradict each other.
    phases: [validation]
    rules: [CHECK-3, CHECK-4, CHECK-8, CHECK-11, CHECK-14]
  invalid_derive_step:
    meaning: The derive step of an aggregate is malformed.
    phases: [validation]
    rules: [LOOKUP-22]
  invalid_duration_text:
    meaning: An operation needs an ISO 8601 duration, and gets other text.
    phases: [impute]
    rules: [TIME-17]
  invalid_expression:
    meaning: A formula or predicate has a syntax error, or a malformed literal.
    phases: [validation]
    rules: [FORMULA-1, FORMULA-7, FORMULA-8]
  invalid_field_type:
    meaning: A field of a spec holds the wrong kind of value, such as a list where text is needed.
    phases: [validation]
    rules: [CSV-6, EXPR-7, EXPR-13, FORMULA-18, LOOKUP-5, LOOKUP-9, LOOKUP-27, OUTPUT-2, ROW-4, SCHEMA-12, TEXT-2, TEXT-5, TEXT-13, TEXT-15, TEXT-16, TIME-22, WINDOW-3]
  invalid_function_argument:
    meaning: The arguments of a call do not fit the parameters of the project function.
    phases: [derivation, validation]
    rules: [FUNC-5, FUNC-6]
  invalid_function_result:
    meaning: A project function gives back a value that does not fit its declared result.
    phases: [derivation]
    rules: [FUNC-9]
  invalid_intermediate_driver:
    meaning: An intermediate that drives rows has fields that only a lookup for a current row can use.
    phases: [validation]
    rules: [LOOKUP-27, ROW-2]
  invalid_odm_context:
    meaning: The operation odm is used where no ODM records are in scope for it.
    phases: [validation]
    rules: [NAME-11]
  invalid_operation_count:
    meaning: A mapping that must name one operation names none, or several.
    phases: [validation]
    rules: [SCHEMA-7]
  invalid_parent_path:
    meaning: The path of a parent is not a relative path to a file.
    phases: [validation]
    rules: [LAYER-2]
  invalid_power:
    meaning: POWER gets a base and an exponent for which no real number is the answer.
    phases: [derivation]
    rules: [FORMULA-15]
  invalid_probability:
    meaning: NORM_INV gets a number that is not above 0 and below 1.
    phases: [derivation]
    rules: [FORMULA-15]
  invalid_producer_contract:
    meaning: An input links to the spec that produces it, but that spec does not describe a usable output.
    phases: [validation]
    rules: [INPUT-10]
  invalid_regex:
    meaning: A pattern is outside the language's syntax for regular expressions.
    phases: [validation]
    rules: [TEXT-6]
  invalid_repeat_count:
    meaning: The count of a repeat is missing or negative.
    phases: [join]
    rules: [LOOKUP-29]
    releases: ">=0.9.0"
  invalid_size:
    meaning: A list or mapping lacks the exact number of entries that the schema fixes.
    phases: [validation]
    rules: [SCHEMA-12]
  invalid_source_encoding:
    meaning: The bytes of a spec or other YAML file are not UTF-8.
    phases: [validation]
    rules: [SPEC-8]
    releases: ">=0.9.0"
  invalid_string_template:
    meaning: The text of a str_template has a malformed placeholder or an unmatched brace.
    phases: [validation]
    rules: [TEXT-3]
  invalid_text:
    meaning: An input or a spec holds bytes or escapes that are not valid Unicode text.
    phases: [ingest, validation]
    rules: [CSV-10, VALUE-11]
  invalid_yaml:
    meaning: A file cannot be parsed as YAML, or uses a part of YAML that the language excludes.
    phases: [validation]
    rules: [SCHEMA-3]
  key_dependency:
    meaning: In a spec without row templates, a key needs more than one base record and the earlier keys.
    phases: [validation]
    rules: [COLUMN-7]
  length_failed:
    meaning: A text has more characters than a max_length check allows.
    phases: [verification]
    rules: [CHECK-8]
  ln_of_nonpositive:
    meaning: A formula takes the logarithm of zero or of a negative number.
    phases: [derivation]
    rules: [FORMULA-15]
  matches_failed:
    meaning: A present text does not fit the pattern of a matches check.
    phases: [verification]
    rules: [CHECK-9]
  method_missing:
    meaning: A column whose origin is Derived has no method.
    phases: [validation]
    rules: [SUB-18]
  minimum_length:
    meaning: A text or list in a spec or project is shorter than the schema allows, as when it is empty.
    phases: [validation]
    rules: [SCHEMA-12]
  missing_derivation:
    meaning: A column has no derivation, for all rows or for those of some template.
    phases: [validation]
    rules: [SPEC-4, SPEC-5]
  missing_input:
    meaning: A placeholder of a str_template has a missing value, and there is no missing handler.
    phases: [mapping]
    rules: [COLUMN-10]
  missing_key:
    meaning: An output row has a missing value in a key.
    phases: [output]
    rules: [OUTPUT-3]
  missing_report:
    meaning: A spec has a check that only warns, but names no output.report in which to record it.
    phases: [validation]
    rules: [CHECK-22]
  missing_required_field:
    meaning: A field is left out that the schema, or another field, makes necessary.
    phases: [validation]
    rules: [DEFINE-4, DEFINE-28, LOOKUP-3, LOOKUP-27, SCHEMA-13, SUB-3, TEXT-16, TIME-1, TIME-10, TIME-19]
  missing_text_collision:
    meaning: A text value equals the text that output.missing writes for a missing value.
    phases: [output]
    rules: [CSV-17]
    releases: ">=0.9.0"
  missing_text_not_applicable:
    meaning: A spec sets output.missing, but its output is not CSV, or another spec or a transport file reads it.
    phases: [validation]
    rules: [CSV-17]
    releases: ">=0.9.0"
  missing_value_required:
    meaning: A flag gives a false_value, but does not say what an unknown condition gives.
    phases: [validation]
    rules: [EXPR-8]
  mixed_relations:
    meaning: One aggregate reads fields of more than one dataset.
    phases: [validation]
    rules: [LOOKUP-18]
  month_out_of_range:
    meaning: The month to impute is below 1 or above 12.
    phases: [validation]
    rules: [TIME-10]
  multiple_matches:
    meaning: Several records match a lookup, and nothing says which to keep.
    phases: [join]
    rules: [LOOKUP-10]
  multiple_values_per_key:
    meaning: The records behind one output row give a column different present values.
    phases: [derivation]
    rules: [COLUMN-2]
  nested_reduction:
    meaning: A reducer stands inside the argument of another reducer.
    phases: [validation]
    rules: [FORMULA-21]
  no_applicable_keys:
    meaning: A lookup states no key, and none can be worked out for it.
    phases: [validation]
    rules: [LOOKUP-5]
  non_ascii_source:
    meaning: A spec or other YAML file has a character beyond ASCII, in a release or place that forbids it.
    phases: [validation]
    rules: [SPEC-8]
  not_missing_failed:
    meaning: A column has more missing values than a not_missing check, or its submission metadata, allows.
    phases: [verification]
    rules: [CHECK-5, SUB-11]
  nothing_to_save:
    meaning: A project is asked to save a run or a submission that gave no files.
    phases: [output]
    rules: [PROJECT-12, PROJECT-13]
  numeric_width_failed:
    meaning: A number is wider than its column's length, digits or display format state. It is only a warning.
    phases: [verification]
    rules: [SUB-29]
    releases: ">=0.9.0"
  odm_not_unique:
    meaning: The operation odm finds several records of an item where it needs one.
    phases: [derivation, row_construction]
    rules: [NAME-13]
  odm_schema_field_ambiguous:
    meaning: Several stored fields of an ODM input could be the same standard field.
    phases: [validation]
    rules: [NAME-8]
  odm_schema_field_missing:
    meaning: An input that is read as ODM does not have all the standard fields.
    phases: [validation]
    rules: [NAME-8]
  odm_schema_field_type:
    meaning: A field of an ODM input is stored or declared with a type that is not allowed for it.
    phases: [validation]
    rules: [INPUT-4, NAME-8]
  odm_schema_value_missing:
    meaning: A record of an ODM input has no value in a field that must have one.
    phases: [ingest]
    rules: [NAME-9]
  ordinal_field_collision:
    meaning: The name chosen for an input's record number is already the name of one of its fields.
    phases: [validation]
    rules: [INPUT-4]
  origin_contradicts_derivation:
    meaning: The way in which a column is derived rules out the origin that it declares.
    phases: [validation]
    rules: [SUB-19]
  origin_description_missing:
    meaning: An origin is of a type that needs a description, and has none.
    phases: [validation]
    rules: [SUB-16]
  origin_document_missing:
    meaning: A collected origin does not point to the annotated case report form.
    phases: [validation]
    rules: [DEFINE-14, SUB-17]
  origin_missing:
    meaning: A submitted column has no origin.
    phases: [validation]
    rules: [SUB-14]
  origin_source_not_admitted:
    meaning: The data model does not allow this source for this type of origin.
    phases: [validation]
    rules: [SUB-15]
  parent_not_found:
    meaning: There is no file at the path of a parent.
    phases: [validation]
    rules: [LAYER-2]
  parent_on_another_share:
    meaning: A layer on one network share declares a path that the spec, on another share, cannot reach.
    phases: [validation]
    rules: [LAYER-10]
  pattern_mismatch:
    meaning: A text in a spec or project, such as a name, lacks the form that the schema gives it.
    phases: [validation]
    rules: [SCHEMA-12]
  phase_boundary:
    meaning: A derivation, filter or lookup needs a value that the run only computes at a later stage.
    phases: [validation]
    rules: [COLUMN-4, LOOKUP-2, LOOKUP-7, LOOKUP-16, ROW-6, ROW-9]
  predecessor_label_mismatch:
    meaning: A column copied from a predecessor has another label than that predecessor.
    phases: [validation]
    rules: [SUB-20]
  producer_contract_mismatch:
    meaning: An input file differs from the output that its producing spec declares.
    phases: [validation]
    rules: [INPUT-11]
  producer_not_completed:
    meaning: A spec cannot run, because the spec that produces one of its inputs failed.
    phases: [validation]
    rules: [PROJECT-11]
  producer_workflow_cycle:
    meaning: Specs need each other's outputs, so none of them can run first.
    phases: [validation]
    rules: [PROJECT-8, SPEC-9]
  prohibited_construct:
    meaning: A construct that is valid elsewhere is used in a place that forbids it.
    phases: [validation]
    rules: [FORMULA-27, LAYER-4, LOOKUP-8, LOOKUP-9, LOOKUP-24, LOOKUP-26, LOOKUP-27, SPEC-9]
  prohibited_function:
    meaning: A formula calls a function that the language does not offer in that place.
    phases: [validation]
    rules: [FORMULA-13]
  project_binding_missing:
    meaning: A spec that runs without a project uses something, such as a codelist, that only a project supplies.
    phases: [validation]
    rules: [CT-13]
  publication_failed:
    meaning: The file system does not let the run put an output file in place.
    phases: [output]
    rules: [OUTPUT-8]
  qualified_identifier:
    meaning: A formula uses a name of the form DATASET.FIELD where only plain names are in scope.
    phases: [validation]
    rules: [FORMULA-9]
  range_failed:
    meaning: A present number is below or above the bounds of a range check.
    phases: [verification]
    rules: [CHECK-7]
  redundant_declaration:
    meaning: A check demands what the keys, a codelist or the submission metadata already demand.
    phases: [validation]
    rules: [CHECK-5, CHECK-10, CT-9, SUB-11]
  redundant_field_type:
    meaning: A spec declares the type of a field whose file or producer already gives it one.
    phases: [validation]
    rules: [INPUT-6]
  redundant_long_form:
    meaning: A field is written in its long form, although its shorthand says the same.
    phases: [validation]
    rules: [SCHEMA-15]
    releases: "<0.9.0"
  reference_data_repeating_conflict:
    meaning: A dataset is marked as reference data and as repeating.
    phases: [validation]
    rules: [SUB-4]
  refuted_value_origin:
    meaning: The way in which a value is derived rules out the origin of its value-level entry.
    phases: [validation]
    rules: [SUB-13]
  regex_group_out_of_range:
    meaning: An operation asks for a capture group that its pattern does not have.
    phases: [validation]
    rules: [TEXT-10]
  rename_only_intermediate:
    meaning: An intermediate does nothing except give an input a second name.
    phases: [validation]
    rules: [LOOKUP-4]
  reserved_metadata_key:
    meaning: Free metadata uses a key that belongs to a field of the submission metadata.
    phases: [validation]
    rules: [SUB-2]
  resource_path_content_changed:
    meaning: A file is modified during the run that reads it.
    phases: [ingest]
    rules: [FILE-10]
  resource_path_missing:
    meaning: A file to read, or the folder of a file to write, is not there.
    phases: [output, validation]
    rules: [FILE-7]
  resource_path_not_normalized:
    meaning: A path is not written in the normal form that the language demands.
    phases: [validation]
    rules: [FILE-5]
  resource_path_not_regular_file:
    meaning: A path leads to a folder, a device or something else that is not a plain file.
    phases: [output, validation]
    rules: [FILE-7]
  resource_path_symlink:
    meaning: A path leads to a symbolic link.
    phases: [output, validation]
    rules: [FILE-8]
  resource_path_uri_scheme:
    meaning: A path starts with a scheme, as a URL does.
    phases: [validation]
    rules: [FILE-5]
  row_count_failed:
    meaning: The number or share of rows breaks a bound of a row_count check.
    phases: [verification]
    rules: [CHECK-13]
  runtime_artifact_mismatch:
    meaning: A package that a project function needs is not installed at the version in its lock file.
    phases: [validation]
    rules: [FUNC-3]
  sas_name_too_long:
    meaning: A submitted name does not have the length or form of a SAS name.
    phases: [validation]
    rules: [DEFINE-22]
  source_byte_order_mark:
    meaning: A delimited input has a byte-order mark that it does not declare, or lacks one that it declares.
    phases: [ingest]
    rules: [CSV-16]
  source_carriage_return:
    meaning: A delimited input has a carriage return in a place where none may stand.
    phases: [ingest]
    rules: [CSV-16]
  source_dataset_json_invalid:
    meaning: An input is malformed as Dataset-JSON.
    phases: [ingest]
    rules: [DSJSON-5]
  source_encoding_required:
    meaning: A SAS input needs an encoding in the spec, and has none.
    phases: [validation]
    rules: [SAS-2]
  source_field_name_duplicate:
    meaning: Two fields of an input file have the same name.
    phases: [ingest]
    rules: [CSV-16, PARQUET-6]
  source_field_name_empty:
    meaning: An input file has a field without a name.
    phases: [ingest]
    rules: [CSV-16, PARQUET-6]
  source_field_type_unsupported:
    meaning: A Parquet field has a type that the language does not read.
    phases: [ingest]
    rules: [PARQUET-7]
  source_field_value_invalid:
    meaning: A Parquet field holds a value that the language's type cannot represent.
    phases: [ingest]
    rules: [PARQUET-9]
  source_header_absent:
    meaning: A delimited input is without a header line.
    phases: [ingest]
    rules: [CSV-16]
  source_odm_archive_invalid:
    meaning: An archive of ODM files is damaged.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_archive_member:
    meaning: The ODM file to read cannot be picked from its archive.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_attribute_ambiguous:
    meaning: An ODM element has the same attribute in several namespaces.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_attribute_invalid:
    meaning: An ODM attribute has a value that the reader does not take.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_attribute_missing:
    meaning: An ODM element lacks an attribute that it needs, or leaves it empty.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_compression_unsupported:
    meaning: An ODM archive is compressed with something other than gzip.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_document_unsupported:
    meaning: An XML input is neither ODM 1.3 nor ODM 2.0.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_layout_unsupported:
    meaning: The clinical data of an ODM file is nested in a way that does not fit one table of items.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_limit_exceeded:
    meaning: An ODM file is too large or too deep for the reader.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_metadata_conflict:
    meaning: An ODM file defines one identifier twice, with different names.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_no_clinical_data:
    meaning: An ODM file is without a ClinicalData element.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_transactional:
    meaning: An ODM file records changes to data, where a snapshot is needed.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_value_unsupported:
    meaning: An ODM item has a value that does not fit one cell of the table of items.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_xml_malformed:
    meaning: An ODM file has an XML syntax error.
    phases: [ingest]
    rules: [ODM-1]
  source_odm_xml_unsupported:
    meaning: An ODM file uses a feature of XML that the reader refuses.
    phases: [ingest]
    rules: [ODM-1]
  source_parquet_invalid:
    meaning: An input is malformed as Parquet.
    phases: [ingest]
    rules: [PARQUET-5]
  source_profile_unknown:
    meaning: The extension of an input's path belongs to no format that the language reads.
    phases: [validation]
    rules: [INPUT-1]
  source_quote_in_bare_field:
    meaning: A field of a delimited input holds a quote, but does not start with one.
    phases: [ingest]
    rules: [CSV-16]
  source_quote_unterminated:
    meaning: A delimited input ends inside a quoted field.
    phases: [ingest]
    rules: [CSV-16]
  source_record_short:
    meaning: A line of a fixed-width input is too short to hold all its fields.
    phases: [ingest]
    rules: [CSV-18]
    releases: ">=0.9.0"
  source_record_width:
    meaning: A record of a delimited input has more or fewer fields than the header.
    phases: [ingest]
    rules: [CSV-16]
  source_sas_invalid:
    meaning: An input is malformed as a SAS dataset or transport file, or is of a kind that is not read.
    phases: [ingest]
    rules: [SAS-7]
  source_system_incomplete:
    meaning: A define.xml would name its source system without a version.
    phases: [validation]
    rules: [DEFINE-12]
  source_text_after_quote:
    meaning: A quoted field of a delimited input goes on after its closing quote.
    phases: [ingest]
    rules: [CSV-16]
  sqrt_of_negative:
    meaning: SQRT gets a number below zero.
    phases: [derivation]
    rules: [FORMULA-15]
  stale_artifact:
    meaning: A saved dataset no longer agrees with the report of the run that made it.
    phases: [validation]
    rules: [PROJECT-15]
  standard_model_mismatch:
    meaning: A guide or dataset belongs to another data model than its section does.
    phases: [validation]
    rules: [DEFINE-6, SUB-3]
  submission_data_type_not_admitted:
    meaning: A column's submission data type does not fit its type in the spec.
    phases: [validation]
    rules: [SUB-6]
  submission_length_invalid:
    meaning: A submission length or count of significant digits is out of range.
    phases: [validation]
    rules: [SUB-7]
  submission_length_missing:
    meaning: A column's submission data type needs a length or significant digits, and they are not given.
    phases: [validation]
    rules: [SUB-7]
  submission_length_not_applicable:
    meaning: A column gives a length or significant digits to a data type that has none.
    phases: [validation]
    rules: [SUB-7]
  submission_metadata_missing:
    meaning: A dataset or column that a define.xml describes is without metadata that the document needs.
    phases: [validation]
    rules: [DEFINE-7, DEFINE-17]
  submission_not_output_column:
    meaning: Submission metadata is given for a column that the output leaves out.
    phases: [validation]
    rules: [SUB-1]
  text_date_order:
    meaning: Dates of different precision are ordered as text, which may mislead. It is only a warning.
    phases: [derivation]
    rules: [CHECK-27]
    releases: ">=0.9.0"
  transport_dataset_empty:
    meaning: A dataset to be submitted is empty, but is not marked has_no_data.
    phases: [output]
    rules: [JSON-3]
  transport_label_invalid:
    meaning: A label is too long for an XPT file, or has characters that it cannot hold.
    phases: [validation]
    rules: [XPT-5]
  transport_path_collision:
    meaning: Two files of a submission would be written to the same path.
    phases: [validation]
    rules: [JSON-2]
  transport_text_invalid:
    meaning: A text value cannot be stored in an XPT file as it is.
    phases: [output]
    rules: [XPT-7]
  undeclared_column:
    meaning: The output, its keys, its order or a row template names a column that the spec does not declare.
    phases: [validation]
    rules: [OUTPUT-1, OUTPUT-2, OUTPUT-12, SPEC-5]
  unexpected_file_type:
    meaning: A YAML file is of another kind than its use needs, such as a project in place of a spec.
    phases: [validation]
    rules: [LAYER-4, SCHEMA-2]
  ungrouped_driver_field:
    meaning: A grouped row reads a field of its records that it neither groups by nor aggregates.
    phases: [validation]
    rules: [NAME-4, ROW-5]
  unique_failed:
    meaning: Two rows have the same values in the columns of a unique check.
    phases: [verification]
    rules: [CHECK-10]
  unknown_artifact_profile:
    meaning: The extension of an output's path belongs to no format that the language writes.
    phases: [validation]
    rules: [OUTPUT-5]
  unknown_codelist:
    meaning: The project has no codelist with the id that is used.
    phases: [validation]
    rules: [CT-1]
  unknown_dataset:
    meaning: An analysis result refers to a dataset that is not in its section.
    phases: [validation]
    rules: [DEFINE-32]
    releases: ">=0.9.0"
  unknown_derive_variable:
    meaning: An aggregate with a derive step uses a name that the step does not define.
    phases: [validation]
    rules: [LOOKUP-22]
  unknown_document:
    meaning: The project has no document with the id that is used.
    phases: [validation]
    rules: [DEFINE-8]
  unknown_field:
    meaning: A YAML key is not in the schema, or a name refers to no field, column or dataset in scope.
    phases: [validation]
    rules: [CHECK-4, FORMULA-9, INPUT-6, LOOKUP-5, LOOKUP-7, LOOKUP-8, LOOKUP-9, LOOKUP-11, LOOKUP-15, LOOKUP-16, LOOKUP-17, LOOKUP-26, LOOKUP-27, NAME-1, NAME-3, ROW-4, SCHEMA-2, SCHEMA-13, SPEC-9, TEXT-5, TEXT-16, TIME-1, WINDOW-11]
  unknown_intermediate_driver_type:
    meaning: An intermediate that drives rows has a field whose type cannot be worked out.
    phases: [validation]
    rules: [LOOKUP-27, ROW-2]
  unknown_operation:
    meaning: A derivation or check names an operation that the language does not have.
    phases: [validation]
    rules: [SCHEMA-7]
  unknown_project_function:
    meaning: A spec calls a function that its project does not have.
    phases: [validation]
    rules: [FUNC-4]
  unknown_reference:
    meaning: A column depends on a name that is neither a column nor a field of an input.
    phases: [validation]
    rules: [COLUMN-5]
  unknown_section:
    meaning: A section is asked for that is not in the project.
    phases: [validation]
    rules: [PROJECT-14]
  unknown_specification_name:
    meaning: A spec is asked for by a name that is not in the project.
    phases: [validation]
    rules: [PROJECT-6]
  unknown_standard:
    meaning: A dataset refers to a guide that its section does not list.
    phases: [validation]
    rules: [DEFINE-8]
  unknown_window:
    meaning: An operation refers to a named window that the spec does not have.
    phases: [validation]
    rules: [WINDOW-1]
  unlinked_producer:
    meaning: A spec reads the output of another spec of its project, but does not link to that spec.
    phases: [validation]
    rules: [PROJECT-10]
  unlisted_pivot_name:
    meaning: A record that matches a pivot has a name that is missing, or not in the pivot's list.
    phases: [join]
    rules: [LOOKUP-28]
    releases: ">=0.9.0"
  unmapped_value:
    meaning: A present value has no entry in a mapping or codelist, and there is no unmapped handler.
    phases: [mapping]
    rules: [COLUMN-10]
  unmatched_key:
    meaning: No record matches a lookup that requires a match.
    phases: [join]
    rules: [LOOKUP-24]
  unmatched_pattern:
    meaning: The pattern of a str_extract finds nothing in a present text, and there is no no_match handler.
    phases: [mapping]
    rules: [COLUMN-10]
  unpaired_fields:
    meaning: A selection has only one of order_by and keep, which go together.
    phases: [validation]
    rules: [LOOKUP-10]
  unresolvable_name:
    meaning: A field of an input is named without its dataset, where the dataset is needed.
    phases: [validation]
    rules: [FORMULA-9, NAME-3]
  unsupported_language_version:
    meaning: A file declares a version of the language that the engine does not implement.
    phases: [validation]
    rules: [LAYER-4, SCHEMA-2]
  unsupported_operation:
    meaning: The spec is valid, but uses something that this engine has not implemented.
    phases: [planning]
    rules: []
  untransportable_text:
    meaning: Metadata has a tab or line break in a place where a define.xml would lose it.
    phases: [validation]
    rules: [DEFINE-24]
  value_level_multiple_matches:
    meaning: One row meets the where clauses of several value-level entries of a column.
    phases: [verification]
    rules: [SUB-13]
  value_level_overlap:
    meaning: The where clauses of two value-level entries of a column can select the same row.
    phases: [validation]
    rules: [SUB-12]
  value_level_unmatched:
    meaning: No row meets the where clause of a value-level entry. It is only a warning.
    phases: [verification]
    rules: [SUB-13]
  value_level_where_invalid:
    meaning: A value-level entry has a where clause with an unusable column, comparator or value.
    phases: [validation]
    rules: [SUB-12]
  value_not_permitted:
    meaning: A field has a value of the right kind, but not one of those that it may take.
    phases: [validation]
    rules: [CSV-10, CT-12, DEFINE-2, DEFINE-3, DEFINE-14, DEFINE-25, JSON-4, LAYER-4, LOOKUP-17, ODM-1, SCHEMA-12, SUB-5, SUB-10, SUB-25, SUB-27, TIME-4, TIME-5, TIME-10, VALUE-1, WINDOW-5]
  window_order_by_required:
    meaning: A window operation that depends on the order of rows has no order_by.
    phases: [validation]
    rules: [WINDOW-5]
  xpt_display_format_invalid:
    meaning: A column's display format cannot be stored as a SAS format in an XPT file.
    phases: [validation]
    rules: [XPT-9]
  xpt_file_too_large:
    meaning: A dataset is too large for one XPT file.
    phases: [output]
    rules: [XPT-10]
  xpt_last_row_blank:
    meaning: The final row of an XPT file would be all spaces, which a reader takes for padding.
    phases: [output]
    rules: [XPT-10]
  xpt_value_out_of_range:
    meaning: A value is outside what the numbers of an XPT file can represent.
    phases: [output]
    rules: [XPT-8]
  zero_offset:
    meaning: The offset of a row_value is 0.
    phases: [validation]
    rules: [WINDOW-7]
