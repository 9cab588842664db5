"""Seeded mutators for the bytes, numbers and JSON structure of a fuzz input."""

import json
import re

BOUNDARY_NUMBERS = [
    *(0, -1, 1, 2, 8, 9, 255, 256, 320, 321, 10_240),
    *(2**31, 2**53, 2**53 + 1, 2**63, 10**30),
]
JSON_VALUES = [
    *BOUNDARY_NUMBERS,
    *(None, True, False, 0.5, -0.0, 1e308, float("inf"), float("nan"), 10**400),
    *("", "x", "\0", "\ud800", "İ", "%1%9", "mobius", "flat", "chord", "9999-12-31", "x" * 300),
    *([], {}, [[]], [0], [""], [0, 0], [-1, -1, -1], [2**53] * 5, [None] * 4, {"": []}),
]
BYTE_FRAGMENTS = [
    *(bytes([byte]) for byte in b'\0\xff\x80\r\n "\\,:;=[]{}-#x%@'),
    *(text.encode() for text in ("\ufeff", "\u200b", "\uff19", "²", "ß", "\u017f", "İ", "\u2028")),
    *(b"\xff\xfe", b"\\ud800", b"\\xd800", b"\\x0"),
    *(b"@Variant(", b"[General]", b"SW1-", b"9" * 5000),
]


def mutate_bytes(data, rng):
    for _ in range(rng.choice([1, 1, 1, 2, 3, 8])):
        data = _apply_mutation(data, rng)
    return data


def _apply_mutation(data, rng):
    start = rng.randrange(len(data) + 1)
    end = start + rng.choice([1, 1, 2, 4, 16, 200])
    prefix, segment, suffix = data[:start], data[start:end], data[end:]
    match rng.randrange(10):
        case 0:
            return prefix
        case 1:
            return prefix + suffix
        case 2:
            return prefix + segment * rng.choice([2, 3, 50]) + suffix
        case 3:
            return prefix + rng.randbytes(len(segment)) + suffix
        case 4:
            flipped_byte = bytes(byte ^ 1 << rng.randrange(8) for byte in segment[:1])
            return prefix + flipped_byte + data[start + 1 :]
        case 5:
            return prefix + rng.choice(BYTE_FRAGMENTS) + rng.choice([segment, b""]) + suffix
        case 6 | 7:
            number = str(rng.choice([*BOUNDARY_NUMBERS, *range(12)])).encode()
            return prefix + re.sub(rb"[0-9]+", number, segment + suffix, count=1)
    try:
        return json.dumps(mutate_json(json.loads(data), rng)).encode()
    except ValueError, RecursionError:
        return prefix + segment.swapcase() + suffix


def mutate_json(value, rng):
    """Return a copy of the JSON `value` with one element replaced, deleted or duplicated."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(JSON_VALUES)
    value = value.copy()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if (sample := rng.random()) < 0.1:
        del value[key]
    elif sample < 0.2 and isinstance(value, list):
        value.insert(rng.randrange(len(value)), value[key])
    else:
        value[key] = mutate_json(value[key], rng)
    return value


def substitute_tokens(data, rng):
    """Replace strings or numbers in `data` with others from `data`, so most validation passes."""
    pattern = rng.choice([rb"[0-9]+", rb"[0-9]+", rb'"[^"]*"'])
    for _ in range(rng.choice([1, 1, 2, 4])):
        matches = list(re.finditer(pattern, data))
        target, source = rng.choice(matches), rng.choice(matches)
        data = data[: target.start()] + source[0] + data[target.end() :]
    return data


def mutate_or_substitute(data, rng):
    return rng.choice([mutate_bytes, substitute_tokens])(data, rng)
