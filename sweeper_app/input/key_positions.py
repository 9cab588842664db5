"""Maps physical keys to US-layout characters, so that letter shortcuts work in any layout."""

# Keyed by each row's first scan code. Windows and Linux share the codes; X11 and Wayland add 8.
_KEY_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_PC_SCAN_CODES = {
    first_code + offset: key
    for first_code, row in _KEY_ROWS.items()
    for offset, key in enumerate(row)
}
_MAC_VIRTUAL_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM."))


def get_us_layout_key(platform: str, scan_code: int, virtual_key: int) -> str:
    """Return the key's US-layout character, or "". `platform` is a `sys.platform` value."""
    if platform == "darwin":
        return _MAC_VIRTUAL_KEYS.get(virtual_key, "").strip()
    return _PC_SCAN_CODES.get(scan_code if platform == "win32" else scan_code - 8, "")
