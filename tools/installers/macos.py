"""The macOS application and its disk image."""

import plistlib
import subprocess
import time
from pathlib import Path
from typing import Any

from bootstrap import os_support
from installers import product
from installers.product import APP_ID, BUNDLE_DIRECTORY, FILE_TYPES, FileType

_MAX_ATTEMPTS, _RETRY_DELAY_S = 10, 5


def build_plist_entries() -> dict[str, Any]:
    """Return the Info.plist entries to add to those that Nuitka writes."""
    return {
        "CFBundleIdentifier": APP_ID,
        "CFBundleName": product.NAME,
        "CFBundleDisplayName": product.NAME,
        "CFBundleVersion": product.VERSION,
        "CFBundleShortVersionString": product.VERSION,
        # Without this key, macOS reports English regardless of the user's language.
        "CFBundleAllowMixedLocalizations": True,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": f"{os_support.MIN_MACOS}.0",
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": file_type.description,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner" if file_type.is_native else "Alternate",
                "LSItemContentTypes": [_get_type_identifier(file_type)],
            }
            for file_type in FILE_TYPES
        ],
        "UTExportedTypeDeclarations": [
            _build_type_declaration(file_type) for file_type in FILE_TYPES if file_type.is_native
        ],
        "UTImportedTypeDeclarations": [
            _build_type_declaration(file_type)
            for file_type in FILE_TYPES
            if not file_type.is_native
        ],
    }


def _get_type_identifier(file_type: FileType) -> str:
    return f"{APP_ID}.{file_type.extension}"


def _build_type_declaration(file_type: FileType) -> dict[str, Any]:
    return {
        "UTTypeIdentifier": _get_type_identifier(file_type),
        "UTTypeDescription": file_type.description,
        "UTTypeConformsTo": ["public.data"],
        "UTTypeTagSpecification": {
            "public.filename-extension": [file_type.extension],
            "public.mime-type": [file_type.mime_type],
        },
    }


def finish_app(app: Path) -> None:
    plist_path = app / "Contents" / "Info.plist"
    plist_path.write_bytes(
        plistlib.dumps(plistlib.loads(plist_path.read_bytes()) | build_plist_entries())
    )
    # Pruning invalidated the signature, which Apple silicon requires. Sign ad hoc.
    subprocess.run(["codesign", "--force", "--deep", "--sign", "-", str(app)], check=True)


def list_outputs() -> list[Path]:
    return [product.get_output_path("macos", ".dmg")]


def pack_installers() -> None:
    applications_link = BUNDLE_DIRECTORY.parent / "Applications"
    applications_link.unlink(missing_ok=True)
    applications_link.symlink_to("/Applications")
    options = ["-volname", product.NAME, "-fs", "HFS+", "-format", "ULMO", "-ov"]
    run_hdiutil(
        "create", *options, "-srcfolder", str(BUNDLE_DIRECTORY.parent), str(list_outputs()[0])
    )


def run_hdiutil(*arguments: str) -> None:
    """Run hdiutil. Retry on "Resource busy", which occurs while macOS scans a new volume."""
    for _ in range(_MAX_ATTEMPTS):
        result = subprocess.run(
            ["hdiutil", *arguments], stderr=subprocess.PIPE, text=True, check=False
        )
        if result.returncode == 0:
            return
        if "Resource busy" not in result.stderr:
            break
        time.sleep(_RETRY_DELAY_S)
    raise product.PackagingError(result.stderr.strip() or f"hdiutil {arguments[0]} failed")


def install_into(directory: Path) -> list[Path]:
    """Copy the app from the disk image into `directory`, and return its executable."""
    volume, app = directory / "volume", directory / BUNDLE_DIRECTORY.name
    options = ["-nobrowse", "-readonly", "-mountpoint", str(volume)]
    run_hdiutil("attach", *options, str(list_outputs()[0]))
    try:
        # Unlike shutil, ditto keeps the extended attributes that hold some signatures.
        subprocess.run(["ditto", str(volume / BUNDLE_DIRECTORY.name), str(app)], check=True)
    finally:
        subprocess.run(["hdiutil", "detach", "-force", str(volume)], check=False)
    return [product.get_program_directory(app) / product.EXECUTABLE]
