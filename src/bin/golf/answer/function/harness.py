def golf_harness():
    # This runs after the user's function, and must give it no name that it could use.
    import sys
    from builtins import bytes, dict, eval, globals, hasattr, isinstance, map, repr, str, tuple

    def show(value):
        if isinstance(value, str):
            return repr(str(value))
        if isinstance(value, (bytes, dict)) or not hasattr(value, "__iter__"):
            return str(value)
        items = ", ".join(map(show, value))
        return f"({items})" if isinstance(value, tuple) else f"[{items}]"

    result = eval(sys.stdin.read(), globals())
    about = "iterator" if hasattr(result, "__next__") else "value"
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    text = show(result)
    try:
        about += " truthy" if result else " falsy"
    except ValueError:  # An array of NumPy is neither.
        pass
    sys.stdout.write(f"\0golf:{about}\n{text}")


golf_harness()
