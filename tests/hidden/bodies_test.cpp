// Which statements count as reading a field, and which as assigning it.

#include "hidden/hidden_sample.hpp"

namespace afv::test {
namespace {

bool linksBodies(std::string_view writer, std::string_view reader, std::string_view members = {}) {
  const std::string edges = hiddenEdgesOf(fmt::format(
      "class T {{ String id;\n@Test void a() {{ {} }}\n@Test void b() {{ {} }}\n{} }}", writer, reader, members));
  EXPECT_TRUE(edges.empty() || edges == "a>b:id") << edges;
  return !edges.empty();
}

bool needsWriter(std::string_view reader, std::string_view members = {}) {
  return linksBodies("id = make();", reader, members);
}

bool isWriter(std::string_view writer, std::string_view members = {}) {
  return linksBodies(writer, "id.length();", members);
}

TEST(HiddenBodies, FindsReads) {
  for (const char* reader : {"id.length();",
                             "use(this.id);",
                             "use(T.this.id);",
                             "String copy = id;",
                             "use(\"/users/\" + id);",
                             "use(a, id, b);",
                             "String[] all = {first, id, last};",
                             "run(() -> use(id));",
                             "run(id::length);",
                             "if (ready) use(id);",
                             "if (id.isEmpty()) stop();",
                             "use(i < n, size > id);",
                             "use((Object) id);",
                             "for (char c : id.toCharArray()) use(c);",
                             "switch (id) { default: }",
                             "use(id); id = make();",
                             "id = refresh(id);",
                             "use(id); id = null;",
                             "/* id = make(); */ use(id);",
                             "use(\"a; id = 1;\", id);",
                             "user.id = make(); use(id);",
                             "run(new Job() { void go() { use(id); } });",
                             "use(\\u0069d);"})
    EXPECT_TRUE(needsWriter(reader)) << reader;
}

TEST(HiddenBodies, IgnoresWhatOnlyLooksLikeARead) {
  for (const char* reader :
       {"use(\"id\");", "/* id.length(); */", "use(user.id);", "use(user().id);", "id();", "use(User::id);",
        "use(idle, valid);", "use(\"\"\"\n id \"\"\");", "run(new Job() { void go() { use(this.id); } });"})
    EXPECT_FALSE(needsWriter(reader)) << reader;
}

TEST(HiddenBodies, KnowsTheVariablesThatHideAField) {
  for (const char* reader :
       {"String id = make(); use(id);", "final var id = make(); use(id);",
        "Map<String, List<int[]>> id = make(); use(id);", "String[] id = make(); use(id);",
        "int n = 1, id = 2; use(id);", "int n, id, m; use(id);", "all.forEach(id -> use(id));",
        "all.forEach((key, id) -> { use(id); });", "all.forEach((String id) -> use(id));",
        "for (String id : all) use(id);", "for (int n = 0, id = 1; id < 3; n++) { use(id); }",
        "try { go(); } catch (A | B id) { use(id); }", "try (Reader id = open()) { use(id); }",
        "if (it instanceof String id && id.isEmpty()) { use(id); }", "if (!(it instanceof String id)) return; use(id);",
        "if (it instanceof User(String id, int n)) use(id);", "switch (it) { case String id -> use(id); }",
        "run(new Job() { String id = make(); void go() { use(id); } });",
        "run(new Job() { void go(String... id) { use(id); } });"})
    EXPECT_FALSE(needsWriter(reader)) << reader;
  EXPECT_FALSE(needsWriter("show(other);", "void show(String id) { use(id); }"));
}

TEST(HiddenBodies, SeesTheFieldAgainOutsideTheVariable) {
  for (const char* reader :
       {"{ String id = make(); } use(id);", "use(id); String id = make();", "String id = this.id;",
        "all.forEach(id -> use(id)); use(id);", "use(id -> id, id);", "for (String id : all) use(id); use(id);",
        "try { go(); } catch (Exception id) { } use(id);", "if (it instanceof String id) { use(id); } use(id);"})
    EXPECT_TRUE(needsWriter(reader)) << reader;
}

TEST(HiddenBodies, ExcusesAReaderThatAssignsFirst) {
  for (const char* reader : {"id = make(); use(id);", "this.id = make(); use(id);", "if (fresh) id = make(); use(id);",
                             "id = null; use(id);", "use(id = make(), id);", "a(); use(id);",
                             "for (String next : all) { if (n > 0) use(id); id = next; }",
                             "Runnable later = () -> use(id); id = make(); later.run();"})
    EXPECT_FALSE(needsWriter(reader)) << reader;
  EXPECT_FALSE(needsWriter("signIn(); use(id);", "void signIn() { id = make(); }"));
  EXPECT_TRUE(needsWriter("signIn(id);", "void signIn(String old) { id = make(); }"));
}

TEST(HiddenBodies, ExcusesAReaderThatExpectsNoValue) {
  for (const char* reader :
       {"if (id != null) use(id);", "if (null == id) return; use(id);", "if (id == null) id = make(); use(id);",
        "use(id == null ? other : id);", "if (isBlank(id)) return; use(id);", "Optional.ofNullable(id).get();",
        "assertNull(id);", "assertEquals(id, null);", "assertThat(id).isNull();", "assertTrue(id == null);"})
    EXPECT_FALSE(needsWriter(reader)) << reader;
  EXPECT_FALSE(needsWriter("use(id());", "String id() { if (id == null) { id = make(); } return id; }"));
}

TEST(HiddenBodies, ACheckThatFailsIsNoGuard) {
  for (const char* reader :
       {"assertNotNull(id);", "assertTrue(id != null);", "assertThat(id).isNotNull();",
        "if (id == null) throw new SkipException(\"no id\");", "if (id == null) { Assert.fail(); }"})
    EXPECT_TRUE(needsWriter(reader)) << reader;
}

TEST(HiddenBodies, FindsAssignments) {
  for (const char* writer :
       {"id=make();", "this.id = make();", "T.this.id = make();", "// the id\nid = make();", "id\n  = make();",
        "if (a) go(); else id = make();", "other = id = make();", "run(() -> id = make());", "use(id = make());",
        "switch (n) { case 1: id = make(); }", "String id = make(); this.id = id;", "id = null; id = make();"})
    EXPECT_TRUE(isWriter(writer)) << writer;
  for (const char* writer : {"String id = make();", "String id; id = make();", "user.id = make();", "id = null;",
                             "use(id == other);", "id += \"a\";", "id = id + \"a\";", "use(\"id = 1\");",
                             "// id = make();\n", "id = make(); use(id); id = null;"})
    EXPECT_FALSE(isWriter(writer)) << writer;
}

TEST(HiddenBodies, FollowsHelpers) {
  EXPECT_TRUE(isWriter("outer();", "void outer() { this.inner(1); } private void inner(int n) { id = make(); }"));
  EXPECT_TRUE(isWriter("all.forEach(this::keep);", "void keep(String id) { this.id = id; }"));
  EXPECT_FALSE(isWriter("api.keep();", "void keep() { id = make(); }"));
  EXPECT_TRUE(needsWriter("use(path());", "String path() { return \"/\" + id(); } String id() { return id; }"));
  EXPECT_TRUE(needsWriter("ping();", "void ping() { pong(); } void pong() { use(id); ping(); }"));
  EXPECT_FALSE(needsWriter("show(1);", "void show() { use(id); } void show(int n) { }"));
  EXPECT_FALSE(needsWriter("show(1);", "void show(String s) { use(id); } void show(int n) { }"));
  EXPECT_FALSE(needsWriter("show(false);", "void show(boolean all) { if (all) { use(id); } }"));
  EXPECT_FALSE(needsWriter("show(false);", "void show(boolean all) { if (!all) return; use(id); }"));
}

TEST(HiddenBodies, LeavesCountersAndFlagsAlone) {
  EXPECT_EQ(hiddenEdgesOf(R"(class T { int n; int m; boolean open;
    @Test void a() { n++; m = m + 1; open = true; }
    @Test void b() { use(++n); m = m + 1; use(m); if (!open) start(); } })"),
            "");
  EXPECT_EQ(hiddenEdgesOf(R"(class T { int n = 0; boolean open = false;
    @Test void a() { n = 5; open = true; }
    @Test void b() { n += 1; assertEquals(n, 6); assertTrue(open); } })"),
            "a>b:n, open");
}

}  // namespace
}  // namespace afv::test
