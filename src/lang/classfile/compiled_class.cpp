// Turns a class file into the declaration that the resolver reads, and undoes what compilers add to a source.

#include "lang/classfile/compiled_class.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "lang/classfile/body.hpp"
#include "lang/classfile/calls.hpp"
#include "lang/classfile/descriptor.hpp"
#include "lang/classfile/generics.hpp"
#include "support/containers.hpp"
#include "support/hash_map.hpp"
#include "support/text_source.hpp"

namespace afv::classfile {
namespace {

Visibility visibilityOf(AccessFlags flags) {
  if (flags.has(Access::Public)) return Visibility::Public;
  if (flags.has(Access::Protected)) return Visibility::Protected;
  return flags.has(Access::Private) ? Visibility::Private : Visibility::Package;
}

ClassDecl::Kind kindOfClass(const ClassFile& file) {
  if (file.flags.has(Access::Annotation)) return ClassDecl::Kind::Annotation;
  if (file.flags.has(Access::Interface)) return ClassDecl::Kind::Interface;
  if (file.flags.has(Access::Enum)) return ClassDecl::Kind::Enum;
  return file.superclass == "java.lang.Record" ? ClassDecl::Kind::Record : ClassDecl::Kind::Class;
}

/// Kotlin and Scala keep their own description of a class in an annotation.
bool isCompilersNote(const Annotation& annotation) {
  return annotation.type == "kotlin.Metadata" || annotation.type.starts_with("kotlin.jvm.internal.") ||
         annotation.type.starts_with("scala.reflect.");
}

bool isWritten(const ClassMember& method) {
  return !method.flags.has(Access::Synthetic) && !method.flags.has(Access::Bridge) && method.name != "<clinit>" &&
         !findAnnotation(method.annotations, "groovy.transform.Internal");
}

void addNesting(const ClassFile& file, resolve::CompiledClass& type) {
  for (const InnerClass& inner : file.innerClasses) {
    const bool isMember =
        !inner.outer.empty() && !inner.simpleName.empty() && packageOf(inner.name) == packageOf(inner.outer);
    if (!isMember || inner.name != inner.outer + '$' + inner.simpleName) continue;
    if (inner.outer == file.name && !inner.flags.has(Access::Synthetic)) type.memberClasses.push_back(inner.simpleName);
    if (inner.name != file.name) continue;
    type.outer = inner.outer;
    type.declaration.visibility = visibilityOf(inner.flags);
    type.declaration.isStatic = inner.flags.has(Access::Static);
  }
  dropRepeats(type.memberClasses);
}

std::vector<TypeRef> parameterTypesOf(const ClassFile& file, const ClassMember& method) {
  std::vector<TypeRef> types = parametersOfDescriptor(method.descriptor);
  file.pool.countMemory(types.size() * sizeof(Parameter));
  return types;
}

/// A constructor starts with the enclosing instance, or with an enum constant's name and number.
size_t addedParameterCount(const resolve::CompiledClass& type) {
  if (type.declaration.kind == ClassDecl::Kind::Enum) return 2;
  return !type.outer.empty() && !type.declaration.isStatic ? 1 : 0;
}

std::vector<std::string> superCallsOf(const ClassFile& file, const ClassMember& method) {
  constexpr size_t mostCalls = 64;
  std::vector<std::string> names;
  for (const Call& call : callsOf(file, method)) {
    if (!call.isSpecial || call.target.name == "<init>" || names.size() == mostCalls) continue;
    file.pool.countMemory(call.target.owner.size() + call.target.name.size());
    std::string owner = decodeText(call.target.owner);
    std::ranges::replace(owner, '/', '.');
    std::string name = decodeText(call.target.name);
    if (owner != file.name && std::ranges::count(names, name) == 0) names.push_back(std::move(name));
  }
  return names;
}

MethodDecl declarationOfMethod(const ClassFile& file, const ClassMember& member, size_t addedParameters) {
  MethodDecl method{.name = member.name,
                    .visibility = visibilityOf(member.flags),
                    .isStatic = member.flags.has(Access::Static),
                    .isAbstract = member.flags.has(Access::Abstract),
                    .isFinal = member.flags.has(Access::Final),
                    .returnsVoid = member.descriptor.ends_with(")V"),
                    .annotations = member.annotations,
                    .superCalls = superCallsOf(file, member)};
  std::vector<TypeRef> types = parameterTypesOf(file, member);
  const std::vector<std::vector<Annotation>>& lists = member.parameterAnnotations;
  for (size_t index = addedParameters; index < types.size(); ++index) {
    Parameter& parameter = method.parameters.emplace_back(Parameter{.type = std::move(types[index])});
    if (const size_t fromEnd = types.size() - index; fromEnd <= lists.size())
      parameter.annotations = lists[lists.size() - fromEnd];
  }
  return method;
}

/// Gives each bridge's parameters to the method that it calls. `positions` go by name and descriptor.
void addBridges(const ClassFile& file, const HashMap<std::string, size_t>& positions,
                std::vector<MethodDecl>& methods) {
  for (const ClassMember& bridge : file.methods) {
    if (!bridge.flags.has(Access::Bridge)) continue;
    for (const Call& call : callsOf(file, bridge)) {
      file.pool.countMemory(call.target.name.size() + call.target.descriptor.size());
      const auto position = positions.find(decodeText(call.target.name) + decodeText(call.target.descriptor));
      if (position == positions.end() || methods[position->second].name != bridge.name) continue;
      MethodDecl& method = methods[position->second];
      std::vector<TypeRef> types = parameterTypesOf(file, bridge);
      if (types.size() == method.parameters.size() &&
          !std::ranges::equal(types, method.parameters, {}, {}, &Parameter::type))
        method.bridges.push_back(std::move(types));
      break;
    }
  }
}

void addMethods(const ClassFile& file, resolve::CompiledClass& type, bool keepsLines) {
  ClassDecl& declaration = type.declaration;
  HashMap<std::string, size_t> positions;
  for (const ClassMember& member : file.methods) {
    if (!isWritten(member)) continue;
    const bool isConstructor = member.name == "<init>";
    MethodDecl method = declarationOfMethod(file, member, isConstructor ? addedParameterCount(type) : 0);
    if (keepsLines) method.nameSpan.line = member.firstLine;
    if (isConstructor) {
      method.name = withoutPackage(file.name).substr(type.outer.empty() ? 0 : withoutPackage(type.outer).size() + 1);
      file.pool.countMemory(method.name.size());
      method.returnsVoid = false;
      declaration.constructors.push_back(std::move(method));
    } else if (positions.emplace(member.name + member.descriptor, declaration.methods.size()).second) {
      declaration.methods.push_back(std::move(method));
    }
  }
  addBridges(file, positions, declaration.methods);
}

}  // namespace

resolve::CompiledClass compiledClassOf(const ClassFile& file, std::string_view expectedName, bool keepsLines) {
  if (file.name != expectedName) throw ReadError("it contains a class with another name");
  if (std::cmp_greater(std::ranges::count(file.name, '$'), deepestNesting))
    throw ReadError("it is nested deeper than the limit of 200");
  const bool isInterface = file.flags.has(Access::Interface);
  resolve::CompiledClass type{.declaration = {.name = file.name,
                                              .package = std::string(packageOf(file.name)),
                                              .kind = kindOfClass(file),
                                              .visibility = visibilityOf(file.flags),
                                              .isAbstract = isInterface || file.flags.has(Access::Abstract),
                                              .annotations = file.annotations},
                              .superclass = isInterface ? "" : file.superclass,
                              .interfaces = file.interfaces};
  std::erase_if(type.declaration.annotations, isCompilersNote);
  // Every Groovy class has it, and it holds no tests.
  std::erase(type.interfaces, "groovy.lang.GroovyObject");
  addNesting(file, type);
  addMethods(file, type, keepsLines);
  type.generics = genericsOf(file);

  type.readBody = [bytes = std::string(file.bytes)](const MethodDecl& method) { return readBody(bytes, method); };
  for (const ClassMember& field : file.fields) {
    if (field.flags.has(Access::Synthetic)) continue;
    type.fields.push_back({.name = field.name,
                           .visibility = visibilityOf(field.flags),
                           .isEnumConstant = field.flags.has(Access::Enum),
                           .value = field.flags.has(Access::Final) ? field.value : resolve::Constant()});
  }
  return type;
}

}  // namespace afv::classfile
