#include "lang/java/parser.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/text.hpp"

namespace afv::java {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

FileSyntax parseText(std::string_view text) {
  SourceText source(text);
  return parse(source);
}

void describeMethods(const TypeSyntax& type, const std::string& prefix, std::vector<std::string>& lines) {
  for (const MethodSyntax& method : type.methods) {
    std::string line;
    for (const AnnotationSyntax& annotation : method.modifiers.annotations)
      line += fmt::format("@{} ", annotation.name);
    std::vector<std::string> parameters;
    parameters.reserve(method.parameters.size());
    for (const ParameterSyntax& parameter : method.parameters)
      parameters.push_back(std::string(parameter.type.name) + std::string(parameter.type.dimensions, '*'));
    lines.push_back(fmt::format("{}{}{}.{}({})", line, prefix, type.name, method.name, join(parameters, ",")));
  }
  for (const TypeSyntax& nested : type.nested) describeMethods(nested, fmt::format("{}{}.", prefix, type.name), lines);
}

/// The methods, and then the problems.
std::vector<std::string> read(std::string_view text) {
  const FileSyntax file = parseText(text);
  std::vector<std::string> lines;
  for (const TypeSyntax& type : file.types) describeMethods(type, "", lines);
  for (const Diagnostic& problem : file.problems)
    lines.push_back(fmt::format("{}:{} {}", problem.span.line, problem.span.column, problem.message));
  return lines;
}

TEST(JavaParser, IsNotMisledByCommentsOrLiterals) {
  EXPECT_THAT(read(R"(class A {
    /* @Test void no() {} */ // }
    void a() { String s = "}\"{", t = """
        } \""" " @Test void no() {
        """; char c = '}', d = '\'', e = '"'; /* } */ // }
    }
    @Test void b() { new Object() { @Test void no() {} }; class Local { void no() {} } }
  })"),
              ElementsAre("A.a()", "@Test A.b()"));
}

TEST(JavaParser, ReadsEveryFormOfSignature) {
  EXPECT_THAT(
      read(R"(class A<T extends Comparable<T> & Cloneable> {
    public @Test static <U extends List<? super T[]>> @Other void a(final @Optional("x) ") U u, int[] b[], String... c)
        throws java.io.IOException, Error {}
    Map.Entry<String, List<int[]>>[] b(@A A<T> this, java.util.@A List<@B(v = {1}) T> @A [] list)[] { return null; }
    Outer<T>.Inner<T> c(Outer<T>.Inner<T> inner, String @A ... rest);
    <U> A(U u) {}
  })"),
      ElementsAre("@Test @Other A.a(U,int**,String*)", "A.b(java.util.List*)", "A.c(Outer.Inner,String*)", "A.A(U)"));
}

TEST(JavaParser, ReadsModernDeclarations) {
  EXPECT_THAT(read(R"(import module java.base;
    sealed interface S permits R, N { default void d() {} }
    record R<T>(int x, T... rest) implements S { R { x++; } static int record; record In() { void m() {} } }
    non-sealed class N implements S { sealed.Type sealed; int record(int module) { return 0; } static {} {} ; }
    enum E { @A ONE(1) { void no() {} }, TWO, ; void e() {} }
    @interface A { String[] v() default {"}"}; B b() default @B(1); int C = 1; })"),
              ElementsAre("S.d()", "R.R(int,T*)", "R.In.In()", "R.In.m()", "N.record(int)", "E.e()", "A.v()", "A.b()"));
}

TEST(JavaParser, AcceptsModulesAndCompactSourceFiles) {
  EXPECT_THAT(read("import a.B; @Deprecated open module a.b { requires static c; provides a.B with a.C; }"), IsEmpty());
  EXPECT_THAT(read("int count = 1; void main() {} class A { void a() {} }"), ElementsAre("A.a()"));
}

TEST(JavaParser, PassesOverInitializers) {
  const FileSyntax file = parseText(R"(class A {
    Map<A, B> m = new @C HashMap<A, @C B>() {{ put(1, 2); }}, n = Map.<A, B>of();
    Supplier<Class<?>> s = () -> { return void.class; };
    Class<?> v = void.class;
    static final boolean LESS = 1 < 2, MORE = 3 > 2;
    void a() {}
  })");
  EXPECT_THAT(file.problems, IsEmpty());
  std::vector<std::string> fields;
  for (const FieldSyntax& field : file.types.at(0).fields)
    fields.push_back(fmt::format("{}={}", field.name, field.initializer));
  EXPECT_THAT(fields, ElementsAre("m=", "n=", "s=", "v=", "LESS=1 < 2", "MORE=3 > 2"));
}

TEST(JavaParser, NotesSuperCalls) {
  const FileSyntax file = parseText(R"(class A { void a() {
    super.a(); super . /* x */ b (1); I.super.c(); super.<List<T>>d(); super.a();
    mysuper.no(); superb.no(); int x = super.field; String s = "super.no(1) "; List<? super T> l; // super.no()
  } })");
  EXPECT_THAT(file.types.at(0).methods.at(0).superCalls, ElementsAre("a", "b", "c", "d"));
}

TEST(JavaParser, LeavesOutTheSuperCallsOfInnerClasses) {
  const FileSyntax file = parseText(R"(class A { void a() {
    use(new Shop<Cart>(1) { void pay() { super.pay(); super.both(); A.super.outer(); } });
    class Local extends Shop { void ship() { if (ready) { super.ship(); } } }
    if (new Shop().isOpen()) { super.<T>a(); }
    run(() -> { super.both(); });
  } })");
  EXPECT_THAT(file.types.at(0).methods.at(0).superCalls, ElementsAre("both", "outer", "a"));
}

TEST(JavaParser, CountsColumnsInUtf16UnitsOfTheTextAsWritten) {
  const FileSyntax file = parseText(
      "\xEF\xBB\xBF"
      "class A {\r\n\r/* é😀 \\u0041 */ @T(v = \"x\")\nvoid \\u0061b() throws E {} }");
  const MethodSyntax& method = file.types.at(0).methods.at(0);
  EXPECT_EQ(method.name, "ab");
  EXPECT_EQ(method.modifiers.annotations.at(0).values.at(0).span, (Span{3, 25, 3, 28}));
  EXPECT_EQ(method.nameSpan, (Span{4, 6, 4, 13}));
  EXPECT_EQ(method.headerSpan, (Span{3, 18, 4, 24}));
}

TEST(JavaParser, RecoversFromAnUnclosedBody) {
  EXPECT_THAT(read("class A {\n  @Test void a() {\n    if (x) {\n  }\n\n  @Test void b() {}\n}"),
              ElementsAre("@Test A.a()", "@Test A.b()", "3:12 this '{' is never closed"));
  EXPECT_THAT(read("class A {\n  @Test void a() {\n\n  @Test void b() {}\n}"),
              ElementsAre("@Test A.a()", "@Test A.b()", "2:18 this '{' is never closed"));
}

TEST(JavaParser, RecoversFromAnExtraBrace) {
  EXPECT_THAT(read("class A {\n  void a() {\n    }\n  }\n  @Test void b() {}\n}"),
              ElementsAre("A.a()", "@Test A.b()", "3:5 this '}' closes nothing"));
}

TEST(JavaParser, RecoversFromHalfTypedHeaders) {
  EXPECT_THAT(read("class A {\n  @Test(groups = \"a\n  public void a() {}\n  @Test void b() {}\n}"),
              ElementsAre("@Test A.a()", "@Test A.b()", "2:18 this string is never closed"));
  EXPECT_THAT(read("class A {\n  @Test public void\n  @Test public void b() {}\n}"),
              ElementsAre("@Test A.b()", "3:3 expected a name, but found '@'"));
  EXPECT_THAT(read("class A {\n  int x = 1\n  @Test void b() {}\n}"),
              ElementsAre("@Test A.b()", "3:3 expected ';', but found '@'"));
  EXPECT_THAT(read("class A { void a() {} /* @Test void b() {} }"),
              ElementsAre("A.a()", "1:23 this comment is never closed"));
}

TEST(JavaParser, ReportsEveryCutOfAFile) {
  const std::string text =
      R"(class A<T> extends B<T> { @Test(a = {"x", C.D + 'c'}) void a(int[] b) { f("}"); } enum E { F } })";
  for (size_t size = text.find('{') + 1; size < text.size(); ++size)
    EXPECT_TRUE(parseText(text.substr(0, size)).isIncomplete) << text.substr(0, size);
}

TEST(JavaParser, ReportsTextThatIsNotUtf8OnlyWhereItIsShown) {
  EXPECT_THAT(read("class A { // caf\xE9\n void a() { f(\"\xE9\"); } }"), ElementsAre("A.a()"));
  EXPECT_THAT(read("class A { @T(\"\xE9\") void a() {} }"),
              ElementsAre("@T A.a()", testing::StartsWith("1:14 this text cannot be decoded")));
}

TEST(JavaParser, RefusesClassesNestedTooDeep) {
  std::string text;
  for (int depth = 0; depth < 5000; ++depth) text += "class A {";
  const FileSyntax file = parseText(text + std::string(5000, '}') + "class B { void b() {} }");
  EXPECT_EQ(file.problems.at(0).code, "limit-exceeded");
  EXPECT_EQ(file.types.at(1).methods.size(), 1U);
}

}  // namespace
}  // namespace afv::java
