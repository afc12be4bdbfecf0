format: 1
profile: project
source: {path: rules/profiles/terminology.md, commit: 622302aaffeb8069fff81fa46a218b8e581065c5}
cards:
  CT-1:
    # The rule at this commit also lets a later source replace a list, which 0.6.2 does not have.
    title: A column binds a codelist by id, and no two lists share an id or a name
    statement: >-
      A column binds a codelist of the project by giving its `id` in `submission.codelist`, and an
      id that no list has fails with `unknown_codelist`. Two lists with the same id or name fail
      with `duplicate_define_identifier`. From 0.7.0 a list in a later source wholly replaces an
      earlier one of the same id, and from 0.9.0 names may repeat.
  CT-2:
    title: A source names its published terminology, or else is the sponsor's own
    statement: >-
      A source's `standard` gives the name, publishing set and version of the terminology for all of
      its codelists, and a source without one is the sponsor's own. A name that is not one of
      Define-XML's standard names fails with `value_not_permitted`. `alias` holds the published code
      of a list or an item.
  CT-3:
    title: A codelist has either items or an external dictionary
    statement: >-
      A codelist has exactly one of `items` and `external`, or it fails with
      `codelist_shape_invalid`. `external` must name a dictionary and its version, and may add a
      link.
  CT-4:
    title: Coded values are distinct and of the list's data type
    statement: >-
      A list's `data_type` is `text` (the default), `integer` or `float`, and an item of another
      type fails with `codelist_shape_invalid`. Two equal values, with numbers compared by value,
      fail with `codelist_duplicate_value`. Items stay in the order written.
  CT-5:
    title: All items have a decode or none has, and likewise a rank
    statement: >-
      Within one codelist, give `decode` to all items or to none, and likewise `rank`. A mixture
      fails with `codelist_partial_item_field`.
  CT-6:
    title: A sponsor extends only an extensible published list, and gives no alias
    statement: >-
      An item may be `extended: true` only if its list is `extensible` and its source names a
      `standard` (`codelist_extension_not_admitted`). Such an item has no published code, so an
      `alias` on it fails with `codelist_extended_alias`.
  CT-7:
    title: A bound column holds only listed values, and a dictionary checks nothing
    statement: >-
      A value that is not an item of its column's codelist fails the run with
      `allowed_values_failed`, even if the list is extensible. Missing values pass, and an
      `external` list checks nothing. A value-level entry's codelist replaces the column's on the
      rows that the entry selects.
  CT-8:
    title: A column's type matches the data type of its codelist
    statement: >-
      A `text` codelist may be bound only to a `str` column, an `integer` list to an `int` column,
      and a `float` list to a `float` column. Any other pair fails with `codelist_type_mismatch`.
  CT-9:
    title: A column bound to listed items has no allowed_values check
    statement: >-
      Refuse with `redundant_declaration` an `allowed_values` check on a column that is bound to a
      codelist with items, whether or not the values agree. The check is allowed beside an
      `external` list, or where only value-level entries bind a list.
  CT-10:
    title: A document holds the codelists that its columns bind, and no others
    statement: >-
      Write into a Define-XML document only the codelists that its output columns bind, in the order
      declared, and the terminology standards of their sources. An unused codelist is left out and
      is not an error, though from 0.9.0 a reproduced dataset can list it to have it written.
  CT-11:
    title: An inventory column holds only names of the project's datasets
    statement: >-
      With `inventory_vocabulary: true`, each value of a column must be the `domain` of a spec that
      any section of the project lists. Another value fails with `allowed_values_failed`, and
      missing values pass.
  CT-12:
    title: A format name starts with a dollar sign for text lists only
    statement: >-
      The optional `format_name` of a `text` codelist must start with `$`, and that of an `integer`
      or `float` list must not. A breach fails with `value_not_permitted`, even in a run that writes
      no document.
  CT-13:
    title: Codelists, inventories and functions need a project file
    statement: >-
      If no project file is given, a spec that binds a codelist, sets `inventory_vocabulary: true`
      or calls a project function fails with `project_binding_missing`, before any input is read.
