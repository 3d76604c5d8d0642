def golf_harness():
    # This runs after the user's function, and must give it no name that it could use.
    import sys
    from builtins import bytes, dict, eval, globals, hasattr, isinstance, list, repr, set, str, tuple

    lazy_depths = []

    def show(value, depth=0):
        if isinstance(value, str):
            return repr(str(value))
        if isinstance(value, (bytes, dict)) or not hasattr(value, "__iter__"):
            return str(value)
        if not isinstance(value, (list, tuple, set)):
            lazy_depths.append(depth)
        items = ", ".join(show(item, depth + 1) for item in value)
        return f"({items})" if isinstance(value, tuple) else f"[{items}]"

    result = eval(sys.stdin.read(), globals())
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    text = show(result)
    about = "iterators" if 1 in lazy_depths else "iterator" if lazy_depths else "value"
    try:
        about += " truthy" if result else " falsy"
    except ValueError:  # An array of NumPy is neither.
        pass
    sys.stdout.write(f"\0golf:{about}\n{text}")


golf_harness()
