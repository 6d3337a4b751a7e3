"""The server answers for the build under the user's arguments."""

PARAMETER = """package shop;
import org.testng.annotations.*;
public class RefundTest {
  @Parameters("site") @Test public void refund(String site) {}
}
"""


def codes(editor, path):
    return [it["code"] for it in editor.settle().get(path, [])]


def test_build_arguments_count_and_reach_the_run(start, shop):
    shop.refund.write_text(PARAMETER)
    editor = start("--", "-Dsite=a b")
    editor.initialize(shop.root)
    assert codes(editor, shop.refund) == []
    choice = {"uris": [shop.admin.as_uri()], "selectors": ["admin.AdminTest::audit"]}
    plan = editor.request("autoflowview/runCommands", choice)
    assert plan["run"]["arguments"][-2:] == ["--", "-Dsite=a b"]
    assert plan["commands"][0]["argv"][-2] == "-Dsite=a b"


def test_a_change_of_maven_config_is_watched_and_read(start, shop):
    shop.refund.write_text(PARAMETER)
    config = shop.root / "web/.mvn/maven.config"
    config.parent.mkdir()
    config.write_text("-Dother=1")
    editor = start()
    editor.initialize(shop.root, capabilities={"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}})
    assert codes(editor, shop.refund) == ["missing-parameter"]
    [asked] = [it for it in editor.unasked if it.get("method") == "client/registerCapability"]
    watchers = asked["params"]["registrations"][0]["registerOptions"]["watchers"]
    assert "**/*maven.config" in [it["globPattern"] for it in watchers]
    config.write_text("-Dsite=qa")
    editor.changed_on_disk(config)
    assert codes(editor, shop.refund) == []
