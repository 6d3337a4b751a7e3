#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "lang/resolve/body_syntax.hpp"
#include "lang/resolve/constant_resolver.hpp"
#include "lang/resolve/declared_classes.hpp"
#include "lang/resolve/erasure.hpp"
#include "lang/resolve/linker.hpp"
#include "lang/resolve/name_resolver.hpp"
#include "model/diagnostic.hpp"

namespace afv::resolve {

/// Fills in declarations. One is made for each file or compiled class, on whichever thread is free.
class ClassFiller {
 public:
  ClassFiller(const SymbolTable& table, DeclaredClasses& declared, LongTextCount& longText,
              std::vector<Diagnostic>& problems);

  void fillInSource(const Symbol& type, BodyTest wantsBody);
  void fillInCompiled(const Symbol& type, BodyTest wantsBody);
  std::vector<Annotation> annotationsOf(const std::vector<AnnotationSyntax>& written, Place place);

 private:
  void addSupertype(ClassDecl& declaration, const Symbol* supertype, const SupertypeSyntax& written, bool isSuperclass);
  void reportCuts(const Symbol& type);
  /// Whether its plain methods may be tests, because a class has an annotation that says so.
  bool mayImplyTests(const Symbol& type);
  MethodDecl methodOf(const MethodSyntax& syntax, const Symbol& owner, const ClassDecl& declaration);
  bool mayReadBody(const MethodDecl& method, BodyTest wantsBody);
  void addBody(MethodDecl& method, std::optional<BodySyntax> written, const Symbol& owner);
  void addValue(std::vector<Attribute>& attributes, const ValueSyntax& written, Place place);
  void linkCompiled(MethodDecl& method, std::string_view from, bool needsKinds);
  void linkCompiled(std::vector<Annotation>& annotations, std::string_view from);

  const SymbolTable& table_;
  DeclaredClasses& declared_;
  std::vector<Diagnostic>& problems_;
  Linker linker_;
  NameResolver names_;
  ConstantResolver constants_;
  Erasure erasure_;
  size_t bodiesRead_ = 0;
};

}  // namespace afv::resolve
