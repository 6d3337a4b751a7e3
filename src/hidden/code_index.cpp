// Pairs each declared class with its syntax, and resolves the names of fields.

#include "hidden/code_index.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "frameworks/reflection/hierarchy.hpp"
#include "support/paths.hpp"
#include "workspace/java_files.hpp"

namespace afv::hidden {
namespace {

using resolve::ImportSyntax;
using resolve::TypeSyntax;

const TypeSyntax* findType(const std::vector<TypeSyntax>& types, std::string_view name) {
  const auto found = std::ranges::find(types, name, &TypeSyntax::name);
  return found == types.end() ? nullptr : &*found;
}

/// Goes by names alone, and so may say yes too often.
bool mayAssign(const TypeSyntax& type, const Field& field, bool seesField) {
  const std::string_view owner = field.owner.type->name;
  seesField = seesField || &type == field.owner.type ||
              (type.hasSuperclass && withoutPackage(type.supertypes.front().name) == owner);
  for (const resolve::MethodSyntax& method : type.methods)
    for (const auto& [qualifier, name] : method.assignments)
      if (name == field.name() && (seesField || qualifier == owner)) return true;
  return std::ranges::any_of(type.nested, [&](const TypeSyntax& it) { return mayAssign(it, field, seesField); });
}

}  // namespace

CodeIndex::CodeIndex(workspace::Workspace& workspace, const Declarations& declarations)
    : workspace_(workspace),
      files_(workspace.javaFiles()),
      declarations_(declarations),
      read_(workspace.textSource()),
      codes_(declarations.classes.size()) {
  numbers_.reserve(codes_.size());
  for (const auto& type : declarations.classes) numbers_.emplace(type.get(), numbers_.size());
}

const ClassCode* CodeIndex::codeOf(const ClassDecl& type, size_t depth) const {
  // Broken code can extend a class that is nested in it, which leads round in a circle.
  if (depth > 2 * deepestNesting) return nullptr;
  const size_t number = numberOf(type);
  const std::optional<ClassCode>& code = codes_[number].get([&](std::optional<ClassCode>& made) {
    const std::optional<resolve::FileId> id = files_.find(type.file);
    const ClassCode* base = type.superclass ? codeOf(*type.superclass, depth + 1) : nullptr;
    const ClassCode* outer = type.outer ? codeOf(*type.outer, depth + 1) : nullptr;
    const bool lacksBase = type.superclass && !base && files_.find(type.superclass->file);
    if (!id || lacksBase || (type.outer && !outer)) return;
    const resolve::FileSyntax& file = files_.syntax(*id);
    const TypeSyntax* syntax =
        outer ? findType(outer->written().type->nested, std::string_view(type.name).substr(type.name.rfind('$') + 1))
              : findType(file.types, withoutPackage(type.name));
    if (syntax && !file.isIncomplete)
      made.emplace(type, number, WrittenClass{type.file, &file, syntax}, base, outer, read_);
  });
  return code ? &*code : nullptr;
}

size_t CodeIndex::countSubclasses(const ClassCode& code) const {
  const auto count = [this](std::vector<uint32_t>& counts) {
    counts.resize(codes_.size());
    for (const auto& subclass : declarations_.classes)
      for (const ClassDecl* base = subclass->superclass; base; base = base->superclass) ++counts[numberOf(*base)];
  };
  return subclassCounts_.get(count)[code.number()];
}

std::optional<Field> CodeIndex::resolve(const ClassCode& from, std::string_view qualifier,
                                        std::string_view name) const {
  if (qualifier == "super") return from.base() ? from.base()->findField(name) : std::nullopt;
  if (!qualifier.empty() && qualifier != "this") return findStaticField(from, qualifier, name);
  if (const std::optional<Field> field = from.findField(name)) return field;
  for (const std::string_view imported : {name, std::string_view("*")})
    for (const ImportSyntax& import : from.written().file->importsOf(imported))
      if (const auto field = import.isStatic ? findStaticField(from, sourceOf(import), name) : std::nullopt)
        return field;
  return {};
}

std::optional<Field> CodeIndex::findStaticField(const ClassCode& from, std::string_view className,
                                                std::string_view name) const {
  if (const ClassCode* code = from.findVisible(className)) return code->findField(name);
  std::optional<WrittenClass> nearest;
  if (const TypeSyntax* sibling = findType(from.written().file->types, className))
    nearest = {from.written().path, from.written().file, sibling};
  for (const resolve::FileId id : files_.filesNamed(className)) {
    const resolve::FileSyntax& file = files_.syntax(id);
    const WrittenClass named{files_.path(id), &file, findType(file.types, className)};
    if (named.type && !file.isIncomplete && named.isKnownIn(*from.written().file) &&
        (!nearest || isNearer(named.path, nearest->path, from.written().path)))
      nearest = named;
  }
  if (!nearest) return {};
  if (const ClassDecl* declared = findDeclared(*nearest))
    return codeOf(*declared) ? codeOf(*declared)->findField(name) : std::nullopt;
  const auto field = std::ranges::find(nearest->type->fields, name, &resolve::FieldSyntax::name);
  if (field == nearest->type->fields.end()) return {};
  return Field{*nearest, &*field};
}

const ClassDecl* CodeIndex::findDeclared(const WrittenClass& topLevel) const {
  const std::string_view package = topLevel.file->package;
  const ClassDecl* type = reflection::findClass(
      declarations_, fmt::format("{}{}{}", package, package.empty() ? "" : ".", topLevel.type->name), topLevel.path);
  return type && type->file == topLevel.path ? type : nullptr;
}

bool CodeIndex::isFilledByUndeclaredOwner(const Field& field) const {
  if (findDeclared({field.owner.path, field.owner.file, field.owner.file->types.data()})) return false;
  if (mayAssign(*field.owner.type, field, true)) return true;
  if (field.owner.type->initializers.empty()) return false;
  const FileText file = read_(field.owner.path);
  const java::SourceText source(file.text);
  return std::ranges::any_of(field.owner.type->initializers, [&](resolve::TextRange range) {
    return source.text().substr(0, range.end).find(field.name(), range.begin) != std::string_view::npos;
  });
}

bool CodeIndex::isAssignedByOtherCode(const Field& field, const ClassCode& user) const {
  if (field.syntax->visibility == Visibility::Private) return false;
  const std::string_view ownModule = workspace_.moduleOf(field.owner.path).path;
  const std::string_view usersModule = workspace_.moduleOf(user.written().path).path;
  const auto assignsIt = [&](resolve::FileId id) {
    const std::string_view module = workspace_.moduleOf(files_.path(id)).path;
    if (module != ownModule && module != usersModule) return false;
    const resolve::FileSyntax& file = files_.syntax(id);
    if (file.types.empty() || !field.owner.isKnownIn(file) || findDeclared({files_.path(id), &file, file.types.data()}))
      return false;
    const bool importsIt = field.owner.isImportedStaticallyIn(file);
    return std::ranges::any_of(file.types, [&](const TypeSyntax& type) { return mayAssign(type, field, importsIt); });
  };
  if (field.syntax->visibility != Visibility::Public)
    return std::ranges::any_of(files_.filesInFoldersNamed(fileNameOf(folderOf(field.owner.path))), assignsIt);
  return std::ranges::any_of(std::views::iota(resolve::FileId{0}, static_cast<resolve::FileId>(files_.size())),
                             assignsIt);
}

}  // namespace afv::hidden
