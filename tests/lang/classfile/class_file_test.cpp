// Class files become the declarations that their sources would give.

#include <gmock/gmock.h>

#include <string>

#include "lang/classfile/calls.hpp"
#include "lang/classfile/class_bytes.hpp"
#include "lang/classfile/compiled_class.hpp"

namespace afv::classfile {
namespace {

using test::bigEndian;
using test::ClassBytes;
using test::countedList;
using testing::ElementsAre;

resolve::CompiledClass readBack(const ClassBytes& written, std::string_view name = "p.A") {
  return compiledClassOf(parseClassFile(written.bytes()), name);
}

std::string problemOfClass(std::string_view bytes) {
  try {
    compiledClassOf(parseClassFile(bytes), "p.A");
  } catch (const ReadError& error) {
    return error.what();
  }
  return {};
}

TEST(ClassFile, GivesSupertypesAndErasedParameters) {
  ClassBytes a("p/A", "q/Base");
  a.flags = 0x401;
  a.interfaces = {a.type("q/Rows"), a.type("groovy/lang/GroovyObject")};
  a.methods = {a.member(0x1C, "pay", "(J[[Lq/Card$Kind;)I"), a.member(0x1008, "lambda$0", "()V"),
               a.member(0x8, "<clinit>", "()V")};
  const resolve::CompiledClass type = readBack(a);
  EXPECT_EQ(type.superclass, "q.Base");
  EXPECT_THAT(type.interfaces, ElementsAre("q.Rows"));
  EXPECT_TRUE(type.declaration.isAbstract);
  ASSERT_EQ(type.declaration.methods.size(), 1);
  const MethodDecl& pay = type.declaration.methods[0];
  EXPECT_TRUE(pay.visibility == Visibility::Protected && pay.isStatic && pay.isFinal && !pay.returnsVoid);
  EXPECT_EQ(pay.parameters.at(0).type, (TypeRef{.name = "long"}));
  EXPECT_EQ(pay.parameters.at(1).type, (TypeRef{.dimensions = 2, .name = "q.Card$Kind"}));
}

TEST(ClassFile, DecodesConstants) {
  ClassBytes a("p/A");
  const auto field = [&](std::string_view type, const std::string& value) {
    return a.member(0x19, "F", type, {a.attribute("ConstantValue", value)});
  };
  a.fields = {field("J", a.constant(5, bigEndian(-2, 8))), field("I", a.constant(3, bigEndian(-1, 4))),
              field("Z", a.constant(3, bigEndian(1, 4))),
              a.stringConstant("S", "\xC0\x80\xC3\xA9\xED\xA0\xBD\xED\xB8\x80")};
  const std::vector<resolve::CompiledField> fields = readBack(a).fields;
  EXPECT_EQ(fields.at(0).value.integer, -2);
  EXPECT_EQ(fields.at(1).value.integer, -1);
  EXPECT_EQ(fields.at(2).value.kind, resolve::Constant::Kind::Boolean);
  EXPECT_EQ(fields.at(3).value.text, std::string(1, '\0') + "é😀");
}

TEST(ClassFile, GivesEachKindOfAnnotationValue) {
  ClassBytes a("p/A");
  a.methods = {a.testngTest("pay", {a.named("groups", '[' + countedList({'s' + a.text("x"), 's' + a.text("y")})),
                                    a.named("priority", 'I' + a.constant(3, bigEndian(7, 4))),
                                    a.named("enabled", 'Z' + a.constant(3, bigEndian(0, 4))),
                                    a.named("dataProviderClass", 'c' + a.text("Lq/Rows;")),
                                    a.named("mode", 'e' + a.text("Lq/Mode;") + a.text("FAST"))})};
  const Annotation annotation = readBack(a).declaration.methods.at(0).annotations.at(0);
  EXPECT_EQ(annotation.type, "org.testng.annotations.Test");
  EXPECT_EQ(annotation.find("groups")->values.at(1).text, "y");
  EXPECT_EQ(annotation.find("priority")->values.at(0).number, 7);
  EXPECT_EQ(annotation.find("enabled")->values.at(0).kind, Value::Kind::Boolean);
  EXPECT_EQ(annotation.find("dataProviderClass")->values.at(0).text, "q.Rows");
  EXPECT_EQ(annotation.find("mode")->values.at(0).text, "FAST");
}

TEST(ClassFile, TakesRepeatedAnnotationsOutOfTheirContainer) {
  ClassBytes a("p/A");
  const std::string tags = '[' + countedList({'@' + a.annotation("q/Tag"), '@' + a.annotation("q/Tag")});
  a.attributes = {a.annotations({a.annotation("q/Tags", {a.named("value", tags)})})};
  const auto isTag = testing::Field(&Annotation::type, "q.Tag");
  EXPECT_THAT(readBack(a).declaration.annotations, ElementsAre(isTag, isTag));
}

TEST(ClassFile, AnInnerClassHasItsOwnFlagsAndNoParameterForItsOuterInstance) {
  ClassBytes in("p/A$In");
  const auto inner = [&](std::string_view name, const std::string& outer, std::string_view simpleName) {
    return in.type(name) + outer + in.text(simpleName) + bigEndian(0x4, 2);
  };
  in.attributes = {in.attribute("InnerClasses", countedList({inner("p/A$In", in.type("p/A"), "In"),
                                                             inner("p/A$In$Deep", in.type("p/A$In"), "Deep"),
                                                             inner("p/A$In$1Local", bigEndian(0, 2), "Local")}))};
  in.methods = {in.member(
      0x1, "<init>", "(Lp/A;I)V",
      {in.attribute("RuntimeInvisibleParameterAnnotations", '\1' + countedList({in.annotation("q/Optional")}))})};
  const resolve::CompiledClass type = readBack(in, "p.A$In");
  EXPECT_EQ(type.outer, "p.A");
  EXPECT_THAT(type.memberClasses, ElementsAre("Deep"));
  EXPECT_EQ(type.declaration.visibility, Visibility::Protected);
  const MethodDecl& constructor = type.declaration.constructors.at(0);
  EXPECT_EQ(constructor.name, "In");
  ASSERT_EQ(constructor.parameters.size(), 1);
  EXPECT_EQ(constructor.parameters[0].annotations.at(0).type, "q.Optional");
}

TEST(ClassFile, GivesABridgeToTheMethodThatItCalls) {
  ClassBytes a("p/A", "q/Base");
  a.methods = {a.member(0x1, "use", "(I)V"),
               a.member(0x1, "use", "(Lq/Card;)V", {a.code("\xB7" + a.methodReference("q/Base", "open", "()V"))}),
               a.member(0x1041, "use", "(Ljava/lang/Object;)V",
                        {a.code("\xB6" + a.methodReference("p/A", "use", "(Lq/Card;)V"))})};
  const std::vector<MethodDecl> methods = readBack(a).declaration.methods;
  ASSERT_EQ(methods.size(), 2);
  EXPECT_TRUE(methods[0].bridges.empty());
  EXPECT_THAT(methods[1].bridges, ElementsAre(ElementsAre(TypeRef{.name = "java.lang.Object"})));
  EXPECT_THAT(methods[1].superCalls, ElementsAre("open"));
}

TEST(ClassFile, FindsCallsPastInstructionsOfVaryingLength) {
  ClassBytes a("p/A");
  const std::string likeCalls(8, '\xB6');
  const std::string table = "\xAA" + std::string(7, '\0') + bigEndian(-1, 4) + bigEndian(0, 4) + likeCalls;
  const std::string lookup = "\xAB" + std::string(7, '\0') + bigEndian(1, 4) + likeCalls;
  const std::string wide = "\xC4\x84\xB6\xB6\xB6\xB6";
  a.methods = {
      a.member(0x1, "go", "()V", {a.code(table + lookup + wide + "\xB8" + a.methodReference("q/B", "run", "()V"))})};
  const std::string bytes = a.bytes();
  const ClassFile file = parseClassFile(bytes);
  const std::vector<Call> calls = callsOf(file, file.methods.at(0));
  ASSERT_EQ(calls.size(), 1);
  EXPECT_EQ(calls[0].target.owner, "q/B");
  EXPECT_EQ(calls[0].target.name, "run");
}

TEST(ClassFile, RefusesWhatIsDamaged) {
  ClassBytes a("p/A");
  a.methods = {a.testngTest("pay")};
  const std::string bytes = a.bytes();
  for (size_t size = 4; size < bytes.size(); ++size) EXPECT_EQ(problemOfClass(bytes.substr(0, size)), "it is cut off");
  EXPECT_EQ(problemOfClass("<html>"), "it is not a class file");
  EXPECT_EQ(problemOfClass(ClassBytes("p/B").bytes()), "it contains a class with another name");
  a.methods = {a.member(0x1, "pay", "(Lq/Card)V")};
  EXPECT_EQ(problemOfClass(a.bytes()), "it has a malformed type");
}

TEST(ClassFile, RefusesASmallFileThatWouldFillTheMemoryOrTheStack) {
  ClassBytes a("p/A");
  const test::ByteList copies(2000, 's' + a.text(std::string(60'000, 'x')));
  a.methods = {a.testngTest("pay", {a.named("groups", '[' + countedList(copies))})};
  EXPECT_EQ(problemOfClass(a.bytes()), "its declarations are larger than the limit of 64 MiB");
  std::string nested;
  for (int depth = 0; depth < 300; ++depth) nested += '[' + bigEndian(1, 2);
  a.methods = {a.testngTest("pay", {a.named("groups", nested)})};
  EXPECT_EQ(problemOfClass(a.bytes()), "its annotations are nested deeper than the limit of 200");
}

}  // namespace
}  // namespace afv::classfile
