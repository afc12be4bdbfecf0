"""The messages of protocol 1. The JSON Schemas in docs/schemas are generated from these models."""

from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

Word = Annotated[str, Field(min_length=1, max_length=200)]


def _or_null(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    """Ignore a field of another shape, as protocol 1 did before it defined the field."""
    try:
        return validate(value)
    except ValidationError:
        return None


_OR_NULL = WrapValidator(_or_null)


class Message(BaseModel):
    """A request or a reply. Unknown fields are ignored, so either side may add optional ones."""

    model_config = ConfigDict(frozen=True, strict=True, use_attribute_docstrings=True)


class HelloRequest(Message):
    """The first request to a new adapter process."""

    op: Literal["hello"]
    protocol: Literal[1]


class Introduction(Message):
    protocol: Literal[1]
    name: Word
    program: Annotated[str, Field(pattern=r"^\w[\w.-]*$")] | None = None
    """Only for a script adapter: the file in a case's solutions/ folder that it runs."""


class Unavailable(Introduction):
    """The adapter cannot run on this machine."""

    unavailable: str
    """Why, and the command that fixes it."""


class Ready(Introduction):
    """The adapter can take cases."""

    version: Word
    profiles: list[str]
    """Cases of any other profile are not sent, and are `unsupported`."""
    runtime: dict[str, str] = {}
    """Versions of whatever else decides the results."""
    release: Word | None = None
    """The release of yamaa that it implements, such as 0.9.0. `--release` overrides it."""
    ops: Annotated[list[str] | None, _OR_NULL] = None
    """The optional requests that it takes. So far there is one: `check`."""

    @property
    def checks(self) -> bool:
        """Whether it is sent checks. A script adapter runs no spec, so it has none to check."""
        return "check" in (self.ops or []) and not self.program


class ProjectCall(Message):
    """What to do with a project file."""

    steps: list[Literal["run", "submission"]] = Field(default=["run"], min_length=1)
    """Each is saved before the next starts. The first that fails gives the rejection."""
    section: str | None = None
    """Only this section."""
    name: str | None = None
    """Only the listed spec with this domain, run on its own but bound to the project."""
    created: str | None = None
    """The creation time of a submission."""


class RunRequest(Message):
    """Run one case."""

    op: Literal["run"]
    id: int
    dir: str
    """The absolute path of a fresh folder that holds the case."""
    spec: str
    """The spec's path inside `dir`, or the project file's."""
    release: str | None = None
    """The release of yamaa that the answer is judged at, such as 0.9.0. Absent means 0.6.2."""
    project: ProjectCall | None = None
    """Present when `spec` is a project file."""
    program: str | None = None
    """Only for a script adapter: its program's path inside `dir`."""
    host_table: bool | None = None
    """False when no host table is wanted, as for a dataset of a million rows."""


class CheckedProject(Message):
    """Which specs of a project to check."""

    name: str | None = None
    """Only the listed spec with this domain, bound to the project. Otherwise all of them."""


class CheckRequest(Message):
    """Check one case without its data. Only an adapter whose hello lists `check` is sent it."""

    op: Literal["check"]
    id: int
    dir: str
    """The absolute path of a fresh folder that holds the case, except its input datasets."""
    spec: str
    """The spec's path inside `dir`, or the project file's."""
    release: str
    """The release of yamaa that the answer is judged at, such as 0.9.0."""
    project: CheckedProject | None = None
    """Present when `spec` is a project file."""


class HostColumn(Message):
    name: str
    type: str | None
    """str, int, float, date, datetime or time; `number` where the host has one type for int and
    float; null where it cannot tell. Any other type fails the case."""
    values: list[str | None]
    """Each value as text that loses nothing, or null when missing."""


class HostTable(Message):
    """The table that an engine hands to its user's program, as the content of a JSON file."""

    columns: list[HostColumn]


class Reply(Message):
    id: int
    """The request's id."""
    message: str | None = None
    warnings: list[str] = []
    """The warnings in a program's log. They are shown, and do not affect the verdict."""
    runtime: dict[str, str] = {}
    """Versions of the packages that this case used, to be recorded with those of the hello."""


class Produced(Reply):
    """The outputs are written."""

    outcome: Literal["produced"]
    host_table: str | None = None
    """The path inside `dir` of a host table, which is judged as well as the saved file."""
    host_refusal: str | None = None
    """Why the host would not hand over the table, although the run succeeded."""


class Accepted(Reply):
    """A check found no fault."""

    outcome: Literal["accepted"]


class Rejected(Reply):
    """The spec or its data breaks a rule of the language."""

    outcome: Literal["rejected"]
    phase: Word
    condition: Word
    rule: str | None = None
    """The rule that it cites. Beside `spec_paths`, null means that it cites none."""
    spec_paths: Annotated[list[str] | None, _OR_NULL] = None
    """The places in the spec that it is about."""
    context: Annotated[dict[str, Any] | None, _OR_NULL] = None
    """Its facts, such as the dataset and the record."""
    file: str | None = None
    """The file at fault, where `message` does not name it."""
    line: int | None = None


class Declined(Reply):
    """The implementation lacks a feature (`unsupported`) or broke down (`error`).

    A script adapter answers `unavailable` if this machine lacks a package that the program needs.
    """

    outcome: Literal["unsupported", "error", "unavailable"]


RunReply = Produced | Rejected | Declined
RUN_REPLY: TypeAdapter[RunReply] = TypeAdapter(Annotated[RunReply, Field(discriminator="outcome")])
CheckReply = Accepted | Rejected | Declined
CHECK_REPLY: TypeAdapter[CheckReply] = TypeAdapter(
    Annotated[CheckReply, Field(discriminator="outcome")]
)
JSON_OBJECT = TypeAdapter(dict[str, Any])
