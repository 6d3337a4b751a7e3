// Names in the sources lead to classes that no Java parser has read, and back.

#include "lang/resolve/class_path.hpp"

#include <gmock/gmock.h>

#include <map>

#include "lang/resolve/declared_sources.hpp"

namespace afv::resolve {
namespace {

class MemoryClassPath final : public ClassPath {
 public:
  explicit MemoryClassPath(std::string location = "pom.xml") : location_(std::move(location)) {}

  CompiledClass& add(const std::string& name, const std::string& superclass = "java.lang.Object") {
    CompiledClass& type = classes_[name];
    type.declaration = {
        .name = name, .package = std::string(packageOf(name)), .visibility = Visibility::Public, .library = "lib.jar"};
    type.superclass = superclass;
    if (const size_t sign = name.rfind('$'); sign != std::string::npos) {
      type.outer = name.substr(0, sign);
      classes_.at(type.outer).memberClasses.push_back(name.substr(sign + 1));
    }
    return type;
  }

  ClassPathFinder forAllFiles() const {
    return [this](std::string_view) { return this; };
  }

  std::string_view location() const override { return location_; }
  const CompiledClass* find(std::string_view binaryName) const override {
    const auto found = classes_.find(binaryName);
    return found == classes_.end() ? nullptr : &found->second;
  }

 private:
  std::string location_;
  std::map<std::string, CompiledClass, std::less<>> classes_;
};

CompiledField constantField(std::string name, std::string value, Visibility visibility = Visibility::Public) {
  return {.name = std::move(name), .visibility = visibility, .value = Constant::ofString(std::move(value))};
}

TEST(ClassPath, ItsTypesAreReachedThroughImportsAndInheritance) {
  MemoryClassPath jar;
  for (const char* name : {"lib.Single", "wild.Card", "lib.Root", "lib.Root$Inherited", "lib.Holder", "lib.Holder$One",
                           "lib.Holder$Two", "app.Neighbour"})
    jar.add(name);
  jar.add("lib.Base", "lib.Root");
  jar.add("wild.Hidden").declaration.visibility = Visibility::Package;
  const test::DeclaredSources result({{"app/T.java", R"(package app;
    import lib.Single; import wild.*; import static lib.Holder.One; import static lib.Holder.*;
    @testng.Test({Single.class, Card.class, One.class, Two.class, Neighbour.class, lib.Base.Inherited.class, Hidden.class})
    class T extends lib.Base { class In extends Inherited {} })"}},
                                     jar.forAllFiles());
  EXPECT_THAT(result.valuesOn("app.T"),
              testing::ElementsAre("lib.Single", "wild.Card", "lib.Holder$One", "lib.Holder$Two", "app.Neighbour",
                                   "lib.Root$Inherited", "Hidden"));
  EXPECT_EQ(result["app.T"].superclass->superclass, &result["lib.Root"]);
  EXPECT_EQ(result["app.T$In"].superclass, &result["lib.Root$Inherited"]);
  EXPECT_EQ(result["lib.Root$Inherited"].outer, &result["lib.Root"]);
  EXPECT_EQ(result["lib.Root"].unknownSuperclass, "");
}

TEST(ClassPath, ItsConstantsAreImportedAndInherited) {
  MemoryClassPath jar;
  jar.add("lib.Root").fields = {constantField("UP", "up"), constantField("OWN", "own", Visibility::Package)};
  jar.add("lib.Base", "lib.Root");
  jar.add("lib.Names").fields = {constantField("ONE", "one"),
                                 constantField("ALL", "all"),
                                 {.name = "FAST", .visibility = Visibility::Public, .isEnumConstant = true}};
  const test::DeclaredSources result({{"T.java", R"(import static lib.Names.ONE; import static lib.Names.*;
    class T extends lib.Base { @testng.Test({UP + "!", ONE, ALL, FAST, lib.Base.UP, OWN}) class In {} })"}},
                                     jar.forAllFiles());
  EXPECT_THAT(result.valuesOn("T$In"), testing::ElementsAre("up!", "one", "all", "FAST", "up", "?"));
}

TEST(ClassPath, ItsClassesMayExtendSourcesWhichWinOverCompiledCopies) {
  MemoryClassPath jar;
  jar.add("lib.Middle", "core.Outer$Root");
  jar.add("core.Outer");
  jar.add("core.Outer$Root").fields = {constantField("NAME", "stale")};
  const test::DeclaredSources result(
      {{"core/Outer.java",
        R"(package core; public class Outer { public static class Root { public static final String NAME = "new"; } })"},
       {"T.java", "@testng.Test(T.NAME) class T extends lib.Middle {}"}},
      jar.forAllFiles());
  EXPECT_EQ(result["T"].superclass->superclass->file, "core/Outer.java");
  EXPECT_THAT(result.valuesOn("T"), testing::ElementsAre("new"));
}

TEST(ClassPath, ItsTestsAreInheritedByAFileThatNamesNoFramework) {
  MemoryClassPath jar;
  jar.add("lib.Data").declaration.kind = ClassDecl::Kind::Interface;
  const Annotation annotation{"testng.Test", nullptr, {{"value", {{.kind = Value::Kind::Class, .text = "lib.Data"}}}}};
  jar.add("lib.Base").declaration.methods = {
      {.name = "a", .parameters = {{{TypeRef::Kind::Library, 0, "lib.Data"}}}, .annotations = {annotation}}};
  const test::DeclaredSources result(
      {{"T.java", "class T extends lib.Base {}"}, {"No.java", "class No implements lib.Data {}"}}, jar.forAllFiles());
  const MethodDecl& method = result["T"].superclass->methods.at(0);
  EXPECT_EQ(method.owner, &result["lib.Base"]);
  EXPECT_EQ(method.parameters.at(0).type.kind, TypeRef::Kind::Interface);
  EXPECT_EQ(method.annotations.at(0).attributes.at(0).values.at(0).declaration, &result["lib.Data"]);
  EXPECT_THROW(result["No"], std::out_of_range);
}

TEST(ClassPath, EachModuleHasItsOwn) {
  MemoryClassPath older("a/pom.xml");
  MemoryClassPath newer("b/pom.xml");
  older.add("lib.K").fields = {constantField("VERSION", "1")};
  newer.add("lib.K").fields = {constantField("VERSION", "2")};
  const test::DeclaredSources result(
      {{"a/A.java", "@testng.Test(lib.K.VERSION) class A {}"}, {"b/B.java", "@testng.Test(lib.K.VERSION) class B {}"}},
      [&](std::string_view path) { return path.starts_with("a/") ? &older : &newer; });
  EXPECT_THAT(result.valuesOn("A"), testing::ElementsAre("1"));
  EXPECT_THAT(result.valuesOn("B"), testing::ElementsAre("2"));
}

TEST(ClassPath, ACycleThroughItIsCutInTheSources) {
  MemoryClassPath jar;
  jar.add("lib.Base", "T");
  const test::DeclaredSources result({{"T.java", "@testng.Test class T extends lib.Base {}"}}, jar.forAllFiles());
  EXPECT_EQ(result["T"].superclass, nullptr);
  EXPECT_EQ(result.problems.at(0).code, "cyclic-inheritance");
}

}  // namespace
}  // namespace afv::resolve
