#include "fuzz/fuzzing.hpp"
#include "lang/classfile/compiled_class.hpp"
#include "lang/classfile/jar.hpp"
#include "support/paths.hpp"

namespace afv::test {
namespace {

/// An analysis asks only for the bodies of listeners and factories.
void readEveryBody(std::string_view bytes) try {
  const classfile::ClassFile file = classfile::parseClassFile(bytes);
  const resolve::CompiledClass type = classfile::compiledClassOf(file, file.name);
  for (const MethodDecl& method : type.declaration.methods) type.readBody(method);
} catch (const classfile::ReadError& refusal) {
  if (std::string_view(refusal.what()).empty()) std::abort();
}

}  // namespace
}  // namespace afv::test

// The input is a jar, or else the class kit.Base. That is taken for a compiled Kotlin test, and for a Java test's base.
void afv::test::fuzz(std::string_view input) {
  static const SampleProject project(R"(
//- pom.xml
<project><groupId>g</groupId><artifactId>shop</artifactId><version>1</version></project>
//- src/test/kotlin/kit/Base.kt
package kit
class Base { @Test fun signIn() {} }
//- src/test/java/CartTest.java
public class CartTest extends kit.Base<Thread> {
  @org.testng.annotations.Test(dependsOnGroups = LOGIN) public void add() {}
  public void use(Thread[] first, java.util.Map<?, ?> second) {}
}
)");
  if (!input.starts_with("\xCA\xFE")) {
    project.write("kit.jar", input);
    const classfile::Jar jar(toUtf8(project.root() / "kit.jar"));
    for (const char* name : {"kit.Base", "kit.Base$Inner", "org.testng.annotations.Test"})
      if (!isValidUtf8(jar.problem() + jar.findClass(name).problem)) std::abort();
    return;
  }
  readEveryBody(input);
  project.write("target/test-classes/kit/Base.class", input);
  const Analysis analysis = project.analyse({.detail = Detail::OrderReasons});
  requireValidOutput({.analysis = analysis, .readSource = project.textSource()}, input);
}
