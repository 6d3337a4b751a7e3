import json
import os
import re
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def nvim(require):
    prefix = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "autoflowview" / "nvim-0.12.2"
    if not (prefix / "bin/nvim").exists():
        subprocess.run(
            [require("micromamba"), "create", "-qy", "-p", prefix, "-c", "conda-forge", "nvim=0.12.2"], check=True
        )
    return prefix / "bin/nvim"


def test_the_manuals_neovim_set_up_works(afv, nvim, repository, shop, tmp_path):
    [set_up] = re.findall(r"```lua\n(.*?)```", (repository / "docs/language-server.md").read_text(), re.DOTALL)
    (tmp_path / "init.lua").write_text(set_up)
    (tmp_path / "autoflowview").symlink_to(afv.path)
    environment = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "HOME": str(tmp_path), "LANG": "C.UTF-8"}
    session = Path(__file__).with_name("neovim_session.lua")
    command = [nvim, "--headless", "-u", tmp_path / "init.lua", "-l", session, shop.checkout]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert (seen["marked"], seen["definition"]) == ('"pya"', "Base.java:5")
    assert sorted(seen["renamed"]) == ["AdminTest.java", "CheckoutTest.java", "RefundTest.java", "testng.xml"]
    assert "signIn" in seen["terminal"]
