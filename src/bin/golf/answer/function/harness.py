"""Calls the function in the file that its argument names. `script.rs` gives the formats."""

import _ast
import os
import sys

MARK = "\0golf:"
END = "\0golf.\n"


def load(path: str) -> tuple[dict, str, object, "_ast.Expr | None"]:
    """Runs the file. Returns its globals, and a function's name or else its value and statement."""
    with open(path, "rb") as file:
        tree = compile(file.read(), path, "exec", _ast.PyCF_ONLY_AST)
    scope, unnamed, place = {"__name__": "__main__"}, None, None
    for statement in tree.body:
        if not isinstance(statement, _ast.Expr):
            exec(compile(_ast.Module([statement], []), path, "exec"), scope)
        elif callable(value := eval(compile(_ast.Expression(statement.value), path, "eval"), scope)):
            unnamed, place = value, statement
    if unnamed is not None:
        return scope, "", unnamed, place
    names = [name for name in reversed(scope) if callable(scope[name])]
    is_own = lambda name: getattr(scope[name], "__module__", "") == "__main__"
    return scope, max(names, key=lambda name: (name == "f", is_own(name)), default=""), None, None


def describe(name: str, function: object, place: "_ast.Expr | None") -> str:
    function = getattr(function, "__wrapped__", function)
    required, most, text = 0, "", ""
    if isinstance(function, type(describe)):
        code = function.__code__
        required = code.co_argcount - len(function.__defaults__ or ())
        has_rest = code.co_flags & 4
        most = "" if has_rest else code.co_argcount
    if place and (place.lineno, place.col_offset) != (1, 0):
        import ast

        text = ast.unparse(place)
        text = text if text.isascii() else f"eval({text!a})"
    return f"{MARK}{name}\n{required}\n{most}\n{text}"


def without_digit_limit(convert: type, value: object) -> object:
    """Only the judge's own conversions are free of Python's limit of 4,300 digits."""
    try:
        return convert(value)
    except ValueError:
        import decimal

        return convert(decimal.Decimal(value))


def read(words: "Iterator[str]") -> object:
    word = next(words)
    tag, rest = word[0], word[1:]
    if tag in "in":
        return without_digit_limit(int, rest)
    if tag in "[(":
        items = [read(words) for _ in range(int(rest))]
        return tuple(items) if tag == "(" else items
    if tag == "s":
        return bytes.fromhex(rest).decode()
    return float(rest) if tag == "f" else {"T": True, "F": False, "N": None}[tag]


def show(value: object, lazy_depths: set[int], depth: int = 0) -> str:
    if type(value) is int:
        return without_digit_limit(str, value)
    if isinstance(value, str):
        return repr(str(value))
    if isinstance(value, (dict, type)) or not hasattr(value, "__iter__"):
        return str(value)
    if not isinstance(value, (list, tuple)):
        lazy_depths.add(depth)
    items = ", ".join([show(item, lazy_depths, depth + 1) for item in value])
    return f"({items})" if isinstance(value, tuple) else f"[{items}]"


def report(result: object, delivery: str) -> str:
    try:
        truth = "truthy" if result else "falsy"
    except ValueError:  # An array of NumPy is neither.
        truth = "-"
    lazy_depths: set[int] = set()
    text = show(result, lazy_depths)
    if callable(result):
        delivery = "function"
    elif lazy_depths:
        delivery = "rows" if 1 in lazy_depths else "iterator" if hasattr(result, "__next__") else "iterable"
    of_type = "[u8]" if isinstance(result, (bytes, bytearray)) else ""
    return f"{MARK}{delivery} {truth} {of_type}\n{text}"


def main() -> None:
    lines, out = sys.stdin.read().splitlines(), sys.stdout
    scope, name, unnamed, place = load(sys.argv[1])
    if not lines and (name or place):
        out.write(describe(name, scope.get(name, unnamed), place))
    for line in lines:
        words, result = iter(line.split()), scope.get(name, unnamed)
        count, groups = read(words), read(words)
        for arguments in groups:
            result = result(*arguments)
        if count and hasattr(result, "__iter__") and not isinstance(result, (list, tuple, str)):
            result = (item for _, item in zip(range(count), result))
        out.write(report(result, "value"))
        if result is None and groups[0] and isinstance(groups[0][0], list):
            out.write(report(groups[0][0], "argument"))
        out.write(END)
        out.flush()
        sys.stderr.flush()
        os.write(2, END.encode())


try:
    main()
except Exception as error:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    sys.__excepthook__(type(error), error.with_traceback(trace), trace)
    sys.exit(1)
