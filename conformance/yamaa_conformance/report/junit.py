"""Writes a run as JUnit XML: one suite per adapter, and one test per case that applies to it."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from yamaa_conformance.record import AdapterEntry, Result, RunRecord, Verdict
from yamaa_conformance.report import summary
from yamaa_conformance.report.status import is_failure
from yamaa_conformance.support.wording import printable

_MAX_DIFFERENCES = 10
_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_xml(record: RunRecord) -> bytes:
    root = Element("testsuites", name="yamaa-conformance")
    applicable = [r for r in record.results if r.verdict is not Verdict.NOT_APPLICABLE]
    for adapter in record.adapters:
        tests = [_test(result) for result in applicable if result.adapter == adapter.name]
        root.append(_suite(adapter.name, [_properties(adapter), *tests]))
    if faults := _run_errors(record):
        root.append(_suite("the run", faults))
    _set_counts(root)
    del root.attrib["skipped"]  # the common schema allows it on a suite only
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"


def _properties(adapter: AdapterEntry) -> Element:
    properties = Element("properties")
    SubElement(properties, "property", name="release", value=adapter.release)
    if adapter.provisional:
        SubElement(properties, "property", name="provisional", value="true")
    return properties


def _suite(name: str, children: Sequence[Element]) -> Element:
    suite = Element("testsuite", name=printable(name))
    suite.extend(children)
    _set_counts(suite)
    return suite


def _set_counts(parent: Element) -> None:
    parent.set("tests", str(len(parent.findall(".//testcase"))))
    for attribute, tag in _COUNTED.items():
        parent.set(attribute, str(len(parent.findall(f".//{tag}"))))


def _test(result: Result) -> Element:
    test = Element("testcase", classname=printable(result.adapter), name=printable(result.case))
    test.set("time", f"{result.seconds or 0:.3f}")
    if tag := _tag(result):
        known = result.known_failure and f"known failure: {result.known_failure}"
        message = printable(known or summary.headline(result))
        SubElement(test, tag, message=message).text = _explanation(result)
    if result.unchecked:
        SubElement(test, "system-out").text = printable(summary.unchecked_line(result))
    return test


def _tag(result: Result) -> str | None:
    if result.verdict is Verdict.ERROR:
        return "error"
    if is_failure(result):
        return "failure"
    return None if result.verdict is Verdict.PASS else "skipped"


def _explanation(result: Result) -> str:
    lines = summary.first_differences(result.differences, _MAX_DIFFERENCES)
    return "\n".join(map(printable, [*lines, *(result.message or "").splitlines()]))


def _run_errors(record: RunRecord) -> list[Element]:
    """Return a failing test per problem, so that an incomplete or empty run does not look green."""
    faults = list(record.problems)
    if not (record.complete and summary.was_judged(record)):
        faults.append(summary.conclusion(record))
    tests = []
    for fault in map(printable, faults):
        tests.append(Element("testcase", classname="the run", name=fault))
        SubElement(tests[-1], "error", message=fault)
    return tests
