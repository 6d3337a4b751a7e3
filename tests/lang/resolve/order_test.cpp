// The resolver's answers must not depend on which file or class it comes to first.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "lang/psi/links.hpp"
#include "lang/resolve/declared_sources.hpp"

namespace afv::resolve {
namespace {

using test::DeclaredSources;
using testing::ElementsAre;
using testing::IsEmpty;
using Texts = workspace::MemoryTree::Texts;

std::vector<std::string> problemsOf(const DeclaredSources& result) {
  std::vector<std::string> lines;
  lines.reserve(result.problems.size());
  for (const Diagnostic& problem : result.problems) lines.push_back(problem.file + ": " + problem.message);
  return lines;
}

std::vector<std::string> describe(const DeclaredSources& result) {
  std::vector<std::string> lines = problemsOf(result);
  for (const auto& type : result.declarations.classes) {
    std::string line = fmt::format("{} in {} extends {}", type->name, type->file,
                                   type->superclass ? type->superclass->name : "?" + type->unknownSuperclass);
    for (const ClassDecl* supertype : type->interfaces) line += ", " + supertype->name;
    for (const Annotation& annotation : type->annotations) {
      line += " @" + annotation.type;
      for (const Attribute& attribute : annotation.attributes)
        for (const Value& value : attribute.values) line += " " + value.text.substr(0, 20);
    }
    lines.push_back(line);
  }
  for (const auto& [name, package] : result.declarations.packages) lines.push_back(name + " from " + package.file);
  return lines;
}

/// Fails unless several orders of the files give the same result.
DeclaredSources declareInAnyOrder(const Texts& texts, unsigned orders = 8) {
  DeclaredSources first(texts);
  const std::vector<std::string> expected = describe(first);
  for (unsigned seed = 1; seed < orders; ++seed)
    EXPECT_EQ(describe(DeclaredSources(texts, {}, seed)), expected) << "with seed " << seed;
  return first;
}

TEST(ResolverOrder, ACycleIsCutAtTheLinkBackToItsFirstClass) {
  const DeclaredSources result = declareInAnyOrder({{"A.java", "@testng.Test class A extends B {}"},
                                                    {"B.java", "@testng.Test class B extends C {}"},
                                                    {"C.java", "@testng.Test class C extends A {}"},
                                                    {"D.java", "class D extends C {}"}});
  EXPECT_THAT(problemsOf(result), ElementsAre("C.java: C inherits from itself"));
  EXPECT_EQ(result["A"].superclass->superclass, &result["C"]);
  EXPECT_EQ(result["D"].superclass, &result["C"]);
}

TEST(ResolverOrder, ALongChainIsCutAtTheLimitFromItsTop) {
  Texts texts = {{"C0.java", "class C0 {}"}};
  for (int level = 1; level <= 450; ++level)
    texts[fmt::format("C{}.java", level)] = fmt::format("@testng.Test class C{} extends C{} {{}}", level, level - 1);
  EXPECT_THAT(problemsOf(declareInAnyOrder(texts, 4)),
              ElementsAre(testing::StartsWith("C201.java: C201 is part of"), testing::StartsWith("C402.java")));
}

TEST(ResolverOrder, ACycleMayBeFarLongerThanTheLimit) {
  constexpr int length = 20'000;
  std::string text = "import testng.Test;";
  for (int index = 0; index < length; ++index)
    text += fmt::format("class C{} extends C{} {{}}\n", index, (index + 1) % length);
  EXPECT_THAT(problemsOf(DeclaredSources({{"C.java", text}})),
              testing::Contains("C.java: C19999 inherits from itself"));
}

TEST(ResolverOrder, ASupertypeMayBeAnInheritedMemberOfAnInheritedMember) {
  const DeclaredSources result = declareInAnyOrder({
      {"p/Root.java", "package p; public class Root { public static class A { public static class B {} } }"},
      {"p/Middle.java", "package p; public class Middle extends Root { public static class X extends A {} }"},
      {"q/Qualified.java", "package q; @testng.Test class Qualified extends p.Middle.X.B {}"},
      {"q/Imported.java", "package q; import static p.Middle.*; @testng.Test class Imported extends A {}"},
      {"q/Own.java", "package q; @testng.Test class Own extends Own.Missing {}"},
  });
  EXPECT_THAT(problemsOf(result), IsEmpty());
  EXPECT_EQ(result["q.Qualified"].superclass, &result["p.Root$A$B"]);
  EXPECT_EQ(result["q.Imported"].superclass, &result["p.Root$A"]);
  EXPECT_EQ(result["q.Own"].unknownSuperclass, "Own.Missing");
}

TEST(ResolverOrder, AnnotationsThatAnnotateEachOtherAllLeadToTests) {
  const DeclaredSources result = declareInAnyOrder({{"Check.java", "@testng.Test @interface Check {}"},
                                                    {"One.java", "@Two @Check @interface One {}"},
                                                    {"Two.java", "@One @interface Two {}"},
                                                    {"T.java", "class T { @Two void a() {} }"}});
  EXPECT_EQ(result["T"].methods.at(0).annotations.at(0).declaration, &result["Two"]);
}

TEST(ResolverOrder, AConstantIsTooDeepWhateverWasEvaluatedBefore) {
  std::string constants = "interface K { String A0 = \"a\", LOOP = BACK, BACK = LOOP";
  for (int step = 1; step <= 300; ++step) constants += fmt::format(", A{} = A{}", step, step - 1);
  const DeclaredSources result =
      declareInAnyOrder({{"K.java", constants + "; }"},
                         {"Up.java", "@testng.Test({K.A150, K.A200, K.A201, K.A300, K.LOOP}) class Up {}"},
                         {"Down.java", "@testng.Test({K.BACK, K.A300, K.A201, K.A200, K.A150}) class Down {}"}});
  EXPECT_THAT(result.valuesOn("Up"), ElementsAre("a", "a", "?", "?", "?"));
  EXPECT_THAT(result.valuesOn("Down"), ElementsAre("?", "?", "?", "a", "a"));
}

TEST(ResolverOrder, PastTheLimitOnLongConstantsAllTheirUsesAreUnknown) {
  Texts texts = {{"K.java", fmt::format(R"(interface K {{ String SHORT = "s", LONG = "{:x<1000000}"; }})", "")}};
  for (int index = 0; index < 70; ++index)
    texts[fmt::format("T{}.java", index)] = fmt::format("@testng.Test({{K.LONG, K.SHORT}}) class T{} {{}}", index);
  const DeclaredSources result = declareInAnyOrder(texts, 2);
  EXPECT_EQ(result.problems.size(), 70U);
  EXPECT_THAT(result.valuesOn("T0"), ElementsAre("?", "s"));
}

TEST(ResolverOrder, AFileWithoutTheClassOfItsNameHidesNoAnnotation) {
  const DeclaredSources result = declareInAnyOrder(
      {{"p/Test.java", "package p; class Other {}"}, {"p/T.java", "package p; import testng.*; @Test class T {}"}});
  EXPECT_EQ(result["p.T"].annotations.at(0).type, "testng.Test");
}

TEST(ResolverOrder, TangledHierarchiesGiveOneAnswerWithoutCycles) {
  constexpr unsigned count = 12;
  for (unsigned seed = 0; seed < 15; ++seed) {
    std::mt19937 random(seed);
    const auto anyType = [&] {
      const std::string top = fmt::format("C{}", random() % count);
      const std::string member = fmt::format("In{}", random() % 3);
      return std::array{top, top, member, fmt::format("{}.{}", top, member)}[random() % 4];
    };
    Texts texts;
    for (unsigned index = 0; index < count; ++index) {
      texts[fmt::format("C{}.java", index)] = fmt::format(
          "package p; import static p.C{}.*; @testng.Test({}.K) interface C{} extends {}, {} {{"
          "  String K{} = \"{}\" + {}.K; interface In{} extends {} {{}} }}",
          random() % count, anyType(), index, anyType(), anyType(), index % 2 == 0 ? "" : "2", index, anyType(),
          index % 3, anyType());
    }
    const DeclaredSources result = declareInAnyOrder(texts, 4);
    EXPECT_NO_THROW(psi::requireSoundLinks(result.declarations));
  }
}

}  // namespace
}  // namespace afv::resolve
