"""Setuptools, asking for a Node of its own when the machine has none to build the page with."""

from typing import Any

from setuptools import build_meta
from setuptools.build_meta import *  # noqa: F403 (every other hook is setuptools' own)

from build_support.assets import PACKAGED_NODE, has_node


def get_requires_for_build_wheel(config_settings: Any = None) -> list[str]:  # type: ignore[no-redef]
    node = [] if has_node() else [PACKAGED_NODE]
    return build_meta.get_requires_for_build_wheel(config_settings) + node


get_requires_for_build_editable = get_requires_for_build_wheel
