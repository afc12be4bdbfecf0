"""Serves the stand-in's requests with the Python package, and replies in R code."""

import yamaa
from r_bodies import r_bodies
from r_code import beyond_r, column, frame, issues, text
from r_lock import r_lock
from talking import hear, say


class Deriver:
    def check_spec(self, path):
        return f"list(issues = {issues(yamaa.spec(path).check().issues)})"

    def check_project(self, path, name):
        with r_lock(path) as project:
            subject = yamaa.project(project).spec(name) if name else yamaa.project(project)
            return f"list(issues = {issues(subject.check().issues)})"

    def run_spec(self, path):
        return self.hold(yamaa.spec(path).run())

    def run_named(self, path, name):
        with r_bodies(path), r_lock(path) as project:
            return self.hold(yamaa.project(project).spec(name).run())

    def run_project(self, path, section):
        with r_bodies(path), r_lock(path) as project:
            return self.hold(yamaa.project(project).run(section))

    def submit(self, path, section, created):
        with r_lock(path) as project:
            return self.hold(yamaa.project(project).submission(section, created=created))

    def save(self):
        return column(self.result.save())

    def hold(self, result):
        self.result = result
        fields = {"status": text(result.status), "issues": issues(result.issues)}
        if (output := getattr(result, "output", None)) is not None:
            if any(beyond_r(value) for record in output.to_pylist() for value in record.values()):
                fields["beyond_r"] = "TRUE"
            else:
                fields["output"] = frame(output, output.column_names)
        return f"list({', '.join(f'{name} = {code}' for name, code in fields.items())})"


deriver = Deriver()
while True:
    method, *arguments = hear()
    try:
        say(getattr(deriver, method)(*arguments))
    except yamaa.Error as error:
        say(f"refuse({text(str(error))}, {issues(error.issues)})")
    except Exception as error:
        say(f"stop({text(repr(error))})")
