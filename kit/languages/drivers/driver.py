"""The Python driver, for the command and for the page. judge/protocol.h has the protocol."""

import ast
import io
import re
import sys
import time
import warnings
from contextlib import redirect_stderr, suppress
from operator import index
from types import CodeType, ModuleType
from typing import Any, List, Optional, Tuple

FILE = "submission.py"
ENTRY = "def solution(places)"
# Where one of these is missing, the machine is at fault and not the file.
COMMON_PACKAGES = ("numpy", "pandas", "scipy")
OLDEST_PYTHON = (3, 8)
FUTURE_ANNOTATIONS_FLAG = 0x1000000  # in co_flags, after `from __future__ import annotations`
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# The standard modules that solutions use, and the names that they import from each.
USUAL_IMPORTS = {
    "collections": "deque defaultdict Counter",
    "copy": "deepcopy",
    "functools": "lru_cache reduce",
    "heapq": "heappush heappop",
    "itertools": "combinations permutations product",
    "math": "",
    "sys": "",
    "typing": "List Tuple Set Dict Deque Optional",
}


def parse_quietly(source: str) -> ast.Module:
    """A SyntaxWarning from the driver's own parsing would pass for the file's output."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source, FILE)


def list_names(expressions: List[ast.expr]) -> List[ast.Name]:
    return [node for root in expressions for node in ast.walk(root) if isinstance(node, ast.Name)]


def list_annotations(statement: ast.AST, is_in_function: bool) -> List[ast.expr]:
    """The annotations that Python 3.13 and earlier evaluate as they run `statement`."""
    if isinstance(statement, ast.AnnAssign) and not is_in_function:
        return [statement.annotation]
    if not isinstance(statement, FUNCTIONS):
        return []
    parameters = [arg for arg in ast.iter_child_nodes(statement.args) if isinstance(arg, ast.arg)]
    annotations = [parameter.annotation for parameter in parameters] + [statement.returns]
    present = [annotation for annotation in annotations if annotation]
    type_parameters = [parameter.name for parameter in getattr(statement, "type_params", [])]
    if not type_parameters:
        return present
    # The T of `def f[T]` is not in scope outside the definition.
    return [name for name in list_names(present) if name.id not in type_parameters]


def insert_annotation_reads(node: ast.AST, is_in_function: bool) -> None:
    """Makes each statement below `node` evaluate its annotations, which Python 3.14 defers."""
    if isinstance(node, (*FUNCTIONS, ast.ClassDef)):
        is_in_function = isinstance(node, FUNCTIONS)
    for field in ("body", "orelse", "finalbody", "handlers", "cases"):
        statements = getattr(node, field, [])
        for position, statement in reversed(list(enumerate(statements))):
            insert_annotation_reads(statement, is_in_function)
            annotations = list_annotations(statement, is_in_function)
            if annotations:
                values = ast.copy_location(ast.Tuple(annotations, ast.Load()), statement)
                statements.insert(position, ast.copy_location(ast.Expr(values), statement))


def compile_source(source: str) -> CodeType:
    """Programmers is reported to run a Python in which an annotation can raise a NameError."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        code: CodeType = compile(source, FILE, "exec", dont_inherit=True)
        if tuple(sys.version_info) >= (3, 14) and not code.co_flags & FUTURE_ANNOTATIONS_FLAG:
            tree = ast.parse(source, FILE)
            insert_annotation_reads(tree, False)
            code = compile(tree, FILE, "exec", dont_inherit=True)
    return code


def short(text: str) -> str:
    return " ".join(text.split())[:300].encode(errors="replace").decode()


def frames_of(error: BaseException) -> List[Tuple[int, str]]:
    """The line and the function of each frame in the user's file, from the outermost."""
    frames, frame = [], error.__traceback__
    while frame:
        if frame.tb_frame.f_code.co_filename == FILE:
            frames.append((frame.tb_lineno, frame.tb_frame.f_code.co_name))
        frame = frame.tb_next
    return frames


def top_level_note(error: BaseException) -> str:
    """What goes ahead of a failure while loading, as judge/protocol.h says."""
    frames = frames_of(error)
    if not frames:
        return ""
    is_own_call = any(name == "solution" for _, name in frames)
    return f"{'calling' if is_own_call else 'running'} {frames[0][0]}\n"


def is_assigned(name: str, source: str) -> bool:
    """Whether `name` is a variable or a parameter anywhere in the user's file."""
    return any(
        (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.arg) and node.arg == name)
        for node in ast.walk(parse_quietly(source))
    )


def spelling_hint(error: BaseException, source: str) -> str:
    """Python adds its hints only as it prints an error, so this has it printed."""
    if not isinstance(error, (NameError, AttributeError)):
        return ""
    with redirect_stderr(io.StringIO()) as printed:
        sys.__excepthook__(type(error), error, error.__traceback__)
    hints = re.findall(r"Did you mean: '.+?'\?", printed.getvalue())[:1]
    module = re.search(r"(?:Did|Or did) you forget to import '(.+?)'\??", printed.getvalue())
    # A variable such as `queue` that is out of scope has only the name of a module.
    if module and not is_assigned(module.group(1), source):
        hints.append(module.group())
    return " ".join(hints)


def missing_package(error: BaseException) -> str:
    """The common package that this error says is not installed, or an empty string."""
    is_missing = isinstance(error, ModuleNotFoundError) and error.name in COMMON_PACKAGES
    return str(getattr(error, "name")) if is_missing else ""


def is_forward_reference(name: str, line: int, source: str) -> bool:
    """Whether an annotation on `line` names a class of the user's, before that is defined."""
    nodes = list(ast.walk(parse_quietly(source)))
    annotations = [annotation for node in nodes for annotation in list_annotations(node, False)]
    is_class = any(isinstance(node, ast.ClassDef) and node.name == name for node in nodes)
    return is_class and any((use.id, use.lineno) == (name, line) for use in list_names(annotations))


def missing_import(error: BaseException, line: int, source: str) -> str:
    """The import that would define the name of a NameError, or an empty string."""
    if type(error) is not NameError:
        return ""
    name = str(error).partition("'")[2].partition("'")[0]
    if is_assigned(name, source):
        return ""
    if is_forward_reference(name, line, source):
        return "from __future__ import annotations"
    for module, names in USUAL_IMPORTS.items():
        if name == module:
            return f"import {module}"
        if name in names.split():
            return f"from {module} import {name}"
    return ""


def failure(error: BaseException, source: str) -> str:
    frames = frames_of(error)
    line = frames[-1][0] if frames else 0
    text = short(f"{type(error).__name__}: {error}".rstrip(": "))
    if missing_package(error):
        return f"needs {missing_package(error)} {short(sys.executable)}"
    if isinstance(error, ModuleNotFoundError):
        return f"module {line} {text}"
    statement = missing_import(error, line, source)
    if statement:
        return f"import {line} {statement}"
    hint = spelling_hint(error, source)
    if hint:
        return f"typo {line} {text}. {short(hint)}"
    if isinstance(error, SystemExit):
        return f"exit {line} {short(str(error.code or 0))}"
    if isinstance(error, RecursionError):
        return f"stack {line}"
    return f"{'memory' if isinstance(error, MemoryError) else 'exception'} {line} {text}"


def answer(result: Any, nanoseconds: int) -> str:
    listed = isinstance(result, (list, tuple)) or type(result).__name__ in ("deque", "ndarray")
    if listed and all(hasattr(v, "__index__") and not isinstance(v, bool) for v in result):
        values = " ".join(str(index(value)) for value in list(result)[:1024])
        return f"answer {nanoseconds} {len(result)} {values}"
    return "other " + short(repr(result))


class Driver:
    def __init__(self, source: str) -> None:
        self.use(source)

    def use(self, source: str) -> None:
        self.source = source
        self.code: Optional[CodeType] = None
        self.solution: Any = None

    def compile(self) -> str:
        """The reply for a syntax error, or an empty string."""
        try:
            self.code = self.code or compile_source(self.source)
        except (SyntaxError, ValueError) as error:
            text = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            runtime = f"Python {sys.version.split()[0]}"
            return f"syntax {getattr(error, 'lineno', 0) or 0} {short(text)} ({runtime})"
        return ""

    def load(self) -> str:
        syntax_error = self.compile()
        if syntax_error:
            return syntax_error
        module = sys.modules["submission"] = ModuleType("submission")
        module.__file__ = FILE
        start = time.process_time()
        # A script of another kind is never run.
        if self.code and "solution" in self.code.co_names:
            try:
                exec(self.code, vars(module))
            except BaseException as error:
                return top_level_note(error) + failure(error, self.source)
        self.solution = vars(module).get("solution")
        if not callable(self.solution):
            return f"missing 0 {ENTRY}"
        return f"loaded {int((time.process_time() - start) * 1e9)}"

    def serve(self, request: str) -> str:
        if request.startswith("source"):
            self.use(bytes.fromhex(request.split()[1]).decode(errors="replace"))
            return self.compile() or "loaded"
        reply = self.load() if request.startswith("load") else self.call(request)
        with suppress(Exception):  # the file may have closed or replaced the stream
            sys.stdout.flush()
        with suppress(Exception):
            sys.stderr.flush()
        return reply

    def call(self, request: str) -> str:
        places = [[request[i : i + 5] for i in range(r, r + 25, 5)] for r in range(5, 130, 25)]
        try:
            start = time.process_time()
            result = self.solution(places)
            return answer(result, int((time.process_time() - start) * 1e9))
        except BaseException as error:
            return failure(error, self.source)


if __name__ == "__main__":
    if tuple(sys.version_info) < OLDEST_PYTHON:
        sys.exit(f"{sys.executable}: Python {sys.version.split()[0]}")
    with open(sys.argv.pop(), encoding="utf-8", errors="replace") as file:
        driver = Driver(file.read())
    with open(3, encoding="ascii") as requests, open(4, "wb", buffering=0) as replies:
        replies.write(b"ready\n")
        for line in requests:
            replies.write(driver.serve(line).encode() + b"\n")
