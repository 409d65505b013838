"""A script that installs one conda-forge package: `conda_forge.py PACKAGE PREFIX DOWNLOADS`."""

import asyncio
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def install_package(package: str, prefix: Path, downloads: Path) -> None:
    records = await solve(
        ["conda-forge"],
        [package],
        gateway=Gateway(cache_dir=downloads / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, prefix, cache_dir=downloads / "packages", show_progress=False)


if __name__ == "__main__":
    try:
        asyncio.run(install_package(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
    except Exception as error:  # py-rattler's exceptions share no narrower base.
        root_cause = str(error).rpartition("Caused by:")[2]
        sys.exit(" ".join(root_cause.split()))
