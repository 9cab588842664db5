"""Checks the shader sources for Direct3D, Metal and Wine, which the Linux tests do not run."""

import re

import pytest

from sweeper_app.paths import RESOURCES_DIRECTORY

SHADER_DIRECTORY = RESOURCES_DIRECTORY / "shaders"
# Every other fragment shader uses the vertex shader with the same stem.
VERTEX_SHADER_STEMS = {"overlay": "strip"}


def list_varyings(file_name):
    source = (SHADER_DIRECTORY / file_name).read_text(encoding="utf-8")
    return re.findall(r"^VARYING ([^;]+);", source, re.MULTILINE)


def read_shader_sources():
    return {path.name: path.read_text(encoding="utf-8") for path in SHADER_DIRECTORY.iterdir()}


@pytest.mark.parametrize("stem", sorted(path.stem for path in SHADER_DIRECTORY.glob("*.frag")))
def test_fragment_shader_declares_all_varyings_in_vertex_shader_order(stem):
    expected = list_varyings(f"{VERTEX_SHADER_STEMS.get(stem, stem)}.vert")
    assert expected
    assert list_varyings(f"{stem}.frag") == expected


def test_shaders_call_pow_only_with_non_negative_base():
    """`pow` is undefined for a negative base, which causes artifacts on Metal."""
    sources = read_shader_sources().values()
    bases = [base for source in sources for base in re.findall(r"\bpow\(([^)][^(,]*)", source)]
    assert bases
    assert set(bases) <= {"abs", "max", "clamp"}


def test_shaders_do_not_call_mod():
    """`mod` is translated to HLSL overloads that Wine's compiler cannot resolve."""
    sources = read_shader_sources()
    assert [name for name, source in sources.items() if re.search(r"\bmod\(", source)] == []
