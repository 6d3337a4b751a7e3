#include <fmt/core.h>
#include <gmock/gmock.h>

#include "helpers/sample_project.hpp"

namespace afv::resolve {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const ClassDecl& classOf(const Analysis& analysis, std::string_view name) {
  for (const auto& type : analysis.declarations->classes)
    if (type->name == name) return *type;
  throw std::out_of_range(std::string(name));
}

/// The values of the class's first annotation; an unknown one has a `?` before it.
std::vector<std::string> valuesOn(const Analysis& analysis, std::string_view name) {
  std::vector<std::string> values;
  for (const Attribute& attribute : classOf(analysis, name).annotations.at(0).attributes) {
    for (const Value& value : attribute.values) {
      const std::string text = value.kind == Value::Kind::Number ? std::to_string(value.number) : value.text;
      values.push_back(value.kind == Value::Kind::Unknown ? "?" + text : text);
    }
  }
  return values;
}

TEST(JavaNames, ResolveThroughEveryFormOfImport) {
  const Analysis analysis = test::SampleProject(R"(
//- lib/Outer.java
package lib; /* testng */ public class Outer { public static class One {} public static class Two {}
  public static class Three { public static class Deep {} } }
//- lib/Child.java
package lib; public class Child extends Outer {}
//- other/Wild.java
package other; public class Wild {}
//- other/Near.java
package other; public class Near {}
//- other/Hidden.java
package other; public class Hidden {}
//- app/Near.java
package app; class Near {} class Hidden {}
//- app/T.java
package app;
import lib.Outer.One; import static lib.Child.Two; import lib.Outer.*; import other.*; import jar.Top.In;
import org.testng.annotations.*;
@Listeners({One.class, Two.class, Three.Deep.class, Wild.class, Near.class, Hidden.class, lib.Child.One.class, In.class,
            String.class, Nowhere.class})
class T {})")
                                .analyse();
  EXPECT_THAT(valuesOn(analysis, "app.T"),
              ElementsAre("lib.Outer$One", "lib.Outer$Two", "lib.Outer$Three$Deep", "other.Wild", "app.Near",
                          "app.Hidden", "lib.Outer$One", "jar.Top$In", "java.lang.String", "Nowhere"));
  EXPECT_EQ(classOf(analysis, "app.T").annotations.at(0).type, "org.testng.annotations.Listeners");
}

TEST(JavaNames, AnInheritedMemberHidesAnImportUnlessItIsPrivate) {
  const Analysis analysis = test::SampleProject(R"( import jar.Shown; import jar.Secret;
    class Base { static class Shown {} private static class Secret {} }
    class T extends Base { class A extends Shown {} class B extends Secret {} })")
                                .analyse();
  EXPECT_EQ(classOf(analysis, "T$A").superclass->name, "Base$Shown");
  EXPECT_EQ(classOf(analysis, "T$B").unknownSuperclass, "jar.Secret");
}

TEST(JavaNames, APackageMayStartWithACapital) {
  const Analysis analysis = test::SampleProject(R"( import shop.Pages.Login;
    class A extends Login {} class B extends Pages.Cart {}
//- shop/Pages/Login.java
package shop.Pages; public class Login {}
//- Pages/Cart.java
package Pages; public class Cart {})")
                                .analyse();
  EXPECT_EQ(classOf(analysis, "A").unknownSuperclass, "");
  EXPECT_EQ(classOf(analysis, "B").unknownSuperclass, "");
  EXPECT_EQ(classOf(analysis, "B").superclass, &classOf(analysis, "Pages.Cart"));
}

TEST(JavaNames, TheNearerOfTwoClassesWins) {
  const Analysis analysis = test::SampleProject(R"(
//- a/core/pom.xml
//- a/core/src/p/Base.java
package p; public class Base { @org.testng.annotations.Test void inA() {} }
//- b/core/pom.xml
//- b/core/src/p/Base.java
package p; public class Base { @org.testng.annotations.Test void inB() {} }
//- b/app/pom.xml
//- b/app/src/q/T.java
package q; class T extends p.Base {})")
                                .analyse();
  EXPECT_EQ(classOf(analysis, "q.T").superclass->file, "b/core/src/p/Base.java");
}

TEST(JavaNames, MainCodeMayStandOutsideTheFolderOfItsPackage) {
  const Analysis analysis = test::SampleProject(R"(
//- src/main/java/p/Base.java
package other; public class Base {}
//- src/main/java/old/Base.java
package q; public class Base extends Secondary {}
//- src/main/java/old/Helpers.java
package q; class Secondary {}
//- src/main/java/p/Stray.java
package other; class Hidden {}
//- src/test/java/p/T.java
package p; import q.*; class T extends Base { @org.testng.annotations.Test void a(Hidden hidden) {} })")
                                .analyse();
  const ClassDecl& type = classOf(analysis, "p.T");
  EXPECT_EQ(type.superclass->name, "q.Base");
  EXPECT_EQ(type.superclass->superclass->name, "q.Secondary");
  EXPECT_EQ(type.methods.at(0).parameters.at(0).type.kind, TypeRef::Kind::Unresolved);
}

TEST(JavaNames, APackageInfoMayStandOutsideTheFolderOfItsPackage) {
  const Analysis analysis = test::SampleProject(R"(
//- src/main/java/old/package-info.java
@org.testng.annotations.Ignore package p;
//- src/test/java/p/T.java
package p; class T { @org.testng.annotations.Test void a() {} })")
                                .analyse();
  EXPECT_EQ(analysis.declarations->packages.at("p").file, "src/main/java/old/package-info.java");
}

TEST(JavaNames, TheJdkHasPackagesOutsideJava) {
  const Analysis analysis = test::SampleProject(R"(
    class T extends org.xml.sax.helpers.DefaultHandler implements com.sun.net.httpserver.HttpHandler, com.sun.jersey.Hook {
      @Test void a() {}
    })")
                                .analyse();
  EXPECT_EQ(classOf(analysis, "T").unknownSuperclass, "");
  EXPECT_THAT(classOf(analysis, "T").unknownInterfaces, ElementsAre("com.sun.jersey.Hook"));
}

TEST(JavaNames, TheKindOfAParameterIsKnownWhereTheMethodMayBeATest) {
  const Analysis analysis = test::SampleProject(R"(
//- src/main/java/p/Cart.java
package p; public interface Cart {}
//- src/test/java/p/Base.java
package p; @org.testng.annotations.Test public class Base {}
//- src/test/java/p/Implied.java
package p; public class Implied extends Base { public void add(Cart cart) {} }
//- src/test/java/p/Annotated.java
package p; class Annotated { @org.testng.annotations.Test void add(Cart cart) {} public void help(Cart cart) {} })")
                                .analyse();
  const auto typeIn = [&](std::string_view name, size_t method) {
    return classOf(analysis, name).methods.at(method).parameters.at(0).type;
  };
  EXPECT_EQ(typeIn("p.Implied", 0).kind, TypeRef::Kind::Interface);
  EXPECT_EQ(typeIn("p.Annotated", 0).kind, TypeRef::Kind::Interface);
  EXPECT_EQ(typeIn("p.Annotated", 1).name, "p.Cart");
}

TEST(JavaNames, SubclassesThatNeverNameTheFrameworkAreFoundFromAnyPath) {
  const test::SampleProject project(R"(
//- core/pom.xml
//- core/p/Root.java
package p; public class Root { public interface Steps { @org.testng.annotations.Test default void a() {} } }
//- core/p/Middle.java
package p; public abstract class Middle<X> implements Cloneable, /* { */ Root.Steps {}
//- app/pom.xml
//- app/q/T.java
package q; class T { static class In extends p.Middle<String> {} }
//- app/q/Plain.java
package q; class Plain extends Thread {})");
  for (const char* path : {".", "app", "app/q/T.java"}) {
    const Analysis analysis = project.analyse({.paths = {path}});
    EXPECT_EQ(classOf(analysis, "q.T$In").superclass->interfaces.at(0)->name, "p.Root$Steps") << path;
    EXPECT_THROW(classOf(analysis, "q.Plain"), std::out_of_range) << path;
  }
}

TEST(JavaNames, ParametersAreErasedAndGenericOverridesGetBridges) {
  const Analysis analysis = test::SampleProject(R"( import java.util.*;
    class Base<A, B extends List<A>> { @Test void a(A a, B[] b) {} @Test void b(A a) {} }
    class Middle<C> extends Base<C, ArrayList<C>> {}
    class T extends Middle<String> { @Test void a(String a, ArrayList<String>[] b) {} @Test void b(Integer overload) {} })")
                                .analyse();
  const std::vector<Parameter>& parameters = classOf(analysis, "Base").methods.at(0).parameters;
  EXPECT_EQ(parameters.at(0).type.name, "java.lang.Object");
  EXPECT_EQ(parameters.at(1).type.name, "java.util.List");
  EXPECT_EQ(parameters.at(1).type.kind, TypeRef::Kind::Interface);
  const std::vector<MethodDecl>& methods = classOf(analysis, "T").methods;
  EXPECT_THAT(methods.at(0).bridges, ElementsAre(ElementsAre(parameters[0].type, parameters[1].type)));
  EXPECT_THAT(methods.at(1).bridges, IsEmpty());
}

TEST(JavaNames, ACycleOfSupertypesIsCutAndReported) {
  const Analysis analysis =
      test::SampleProject("\nclass A extends A { @Test void a() {} }\nclass B extends C {}\nclass C extends B {}")
          .analyse();
  EXPECT_THAT(test::faultsOf(analysis), testing::IsSupersetOf({"Sample.java:2:17 warning cyclic-inheritance",
                                                               "Sample.java:4:17 warning cyclic-inheritance"}));
  EXPECT_TRUE(test::nodeOf(analysis, "A::a").runs());
}

TEST(JavaNames, InheritanceStopsAtItsLimit) {
  std::string upwards = "class C0 {}";
  std::string downwards = "class D3000 {}";
  for (int level = 1; level <= 3000; ++level) {
    upwards += fmt::format("class C{} extends C{} {{}}", level, level - 1);
    downwards += fmt::format("class D{} extends D{} {{}}", level - 1, level);
  }
  const Analysis analysis = test::SampleProject(upwards + downwards).analyse();
  for (const auto& type : analysis.declarations->classes) {
    int depth = 0;
    for (const ClassDecl* base = type->superclass; base; base = base->superclass) ++depth;
    ASSERT_LE(depth, 200);
  }
  EXPECT_THAT(test::faultsOf(analysis), testing::Contains(testing::EndsWith("limit-exceeded")));
}

TEST(JavaConstants, AreFollowedAcrossFilesOrLeftUnknown) {
  const Analysis analysis = test::SampleProject(R"(
//- p/Names.java
package p; public interface Names { String A = More.B + "a"; char C = 65; enum Mode { FAST } }
//- p/More.java
package p; public class More { static final String B = "b", D = B + Names.C; static String VARIABLE = "v"; }
//- p/T.java
package p; import static p.More.*; import static jar.Lib.FAR; import org.testng.annotations.Test;
@Test(groups = {Names.A, D, VARIABLE, FAR, jar.Lib.X + "y", Names.Mode.FAST}, priority = Integer.MAX_VALUE - 1) class T {})")
                                .analyse();
  EXPECT_THAT(valuesOn(analysis, "p.T"),
              ElementsAre("ba", "bA", "?VARIABLE", "?FAR", "?jar.Lib.X + \"y\"", "FAST", "2147483646"));
}

TEST(JavaConstants, ThatLoopOrDoubleAreRefusedWhereTheyAreUsed) {
  std::string constants = "interface K { String LOOP = BACK, BACK = LOOP, D0 = \"xx\"";
  for (int step = 1; step <= 40; ++step) constants += fmt::format(", D{} = D{} + D{}", step, step - 1, step - 1);
  const Analysis analysis =
      test::SampleProject(constants +
                          "; }\n@Test(description = K.LOOP,\ntestName = K.D40) class T { public void a() {} }")
          .analyse();
  EXPECT_THAT(valuesOn(analysis, "T"), ElementsAre("?K.LOOP", "?K.D40"));
  EXPECT_THAT(test::faultsOf(analysis), testing::IsSupersetOf({"Sample.java:2:21 warning limit-exceeded",
                                                               "Sample.java:3:12 warning limit-exceeded"}));
}

TEST(JavaNames, AClassMayImportTheMembersOfItsSubclass) {
  const Analysis analysis = test::SampleProject(R"(
//- q/Root.java
package q; public class Root {}
//- p/Base.java
package p; import static p.Child.*; import q.*;
public class Base extends Root implements Cloneable { @org.testng.annotations.Test public void a() {} }
//- p/Child.java
package p; public class Child extends Base { @org.testng.annotations.Test public void b() {} }
//- p/Pair.java
package p; import static p.Pair.Second.*; import q.*; /* testng */
class Pair { static class First extends Root {} static class Second extends Root {} })")
                                .analyse();
  EXPECT_THAT(test::faultsOf(analysis), IsEmpty());
  EXPECT_EQ(classOf(analysis, "p.Child").superclass, &classOf(analysis, "p.Base"));
  EXPECT_EQ(classOf(analysis, "p.Pair$Second").superclass, &classOf(analysis, "q.Root"));
}

TEST(JavaNames, AnImportOnDemandBringsOnlyWhatIsAccessible) {
  const Analysis analysis = test::SampleProject(R"(
//- a/Base.java
package a; class Base {}
//- a/K.java
package a; public class K { static final String G = "hidden"; private static class Base {} }
//- b/Base.java
package b; public class Base { public static final String G = "shown"; }
//- p/T.java
package p; import a.*; import static a.K.*; import b.*; import static b.Base.*;
@org.testng.annotations.Test(groups = G) class T extends Base {})")
                                .analyse();
  EXPECT_EQ(classOf(analysis, "p.T").superclass->name, "b.Base");
  EXPECT_THAT(valuesOn(analysis, "p.T"), ElementsAre("shown"));
}

TEST(JavaNames, AClassCalledTestInAnotherModuleHidesNoTests) {
  const Analysis analysis = test::SampleProject(R"(
//- scratch/pom.xml
//- scratch/p/Test.java
package p; public class Test {}
//- app/pom.xml
//- app/p/T.java
package p; import org.testng.annotations.*; public class T { @Test public void a() {} })")
                                .analyse();
  EXPECT_TRUE(test::nodeOf(analysis, "p.T::a").runs());
}

TEST(JavaNames, ManyClassesOfOneNameAreToldApartByPackage) {
  std::string files;
  for (int package = 0; package < 40; ++package)
    files += fmt::format("//- p{0}/Base.java\npackage p{0}; public class Base {{}}\n", package);
  const Analysis analysis =
      test::SampleProject("class A extends p7.Base {} class B extends p.Base {}\n" + files).analyse();
  EXPECT_EQ(classOf(analysis, "A").superclass->file, "p7/Base.java");
  EXPECT_EQ(classOf(analysis, "B").unknownSuperclass, "p.Base");
}

TEST(JavaConstants, AreImportedFromSecondaryClassesAndPastMethodsOfTheirName) {
  const Analysis analysis = test::SampleProject(R"(
//- p/Util.java
package p; class Util { static void smoke() {} } class Groups { static final String smoke = "s"; }
//- p/T.java
package p; import static p.Util.smoke; import static p.Groups.smoke;
@org.testng.annotations.Test(groups = {smoke, p.Groups.smoke}) class T {})")
                                .analyse();
  EXPECT_THAT(valuesOn(analysis, "p.T"), ElementsAre("s", "s"));
}

TEST(JavaConstants, IncludeTheDefaultOrderOfJUnit) {
  const Analysis analysis = test::SampleProject(R"( import org.junit.jupiter.api.Order;
    @Order(Order.DEFAULT) class A {} @Order(Order.DEFAULT + 1) class B {})")
                                .analyse();
  EXPECT_THAT(valuesOn(analysis, "A"), ElementsAre("1073741823"));
  EXPECT_THAT(valuesOn(analysis, "B"), ElementsAre("1073741824"));
}

TEST(JavaConstants, ThatPassALimitAreReportedAtEachUse) {
  const Analysis analysis = test::SampleProject(
                                "interface K { String LOOP = LOOP; }\n@Test(description = K.LOOP) class A {}\n"
                                "@Test(description = K.LOOP) class B {}")
                                .analyse();
  EXPECT_THAT(test::faultsOf(analysis), testing::IsSupersetOf({"Sample.java:2:21 warning limit-exceeded",
                                                               "Sample.java:3:21 warning limit-exceeded"}));
}

TEST(JavaConstants, MayFollowAnInitializerWithAnnotatedTypes) {
  const Analysis analysis = test::SampleProject(R"(
    class K { Object a = new Box<List<? extends @A String>>(); boolean b = a instanceof @A String; static final int C = 3; }
    @Test(priority = K.C) class T { public void a() {} })")
                                .analyse();
  EXPECT_FALSE(classOf(analysis, "T").isIncomplete);
  EXPECT_THAT(valuesOn(analysis, "T"), ElementsAre("3"));
}

}  // namespace
}  // namespace afv::resolve
