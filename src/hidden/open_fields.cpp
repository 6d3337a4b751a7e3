// Sorts the assignments of each class into those that set-up makes and those that tests make. A class starts from what
// is known of its base, so a base's set-up is followed once for all its subclasses.

#include "hidden/open_fields.hpp"

#include <algorithm>

#include "graph/flow.hpp"
#include "hidden/effects.hpp"
#include "support/containers.hpp"

namespace afv::hidden {
namespace {

using sharing::Role;

/// Each field costs a search of its class, so this bounds the work on generated code.
constexpr size_t mostOpenFields = 200;
/// To see who calls a base's helper, each subclass's file is read. With more, that is not done for scratch fields.
constexpr size_t mostSubclassesToSearch = 50;

bool isInjected(const std::vector<resolve::AnnotationSyntax>& annotations) {
  return std::ranges::any_of(annotations, sharing::mayInject, &resolve::AnnotationSyntax::name);
}

/// For a helper that no code of the class calls.
bool mayBeCalledFromOutside(const Method& helper, const ClassCode& code) {
  const resolve::Modifiers& modifiers = helper.syntax->modifiers;
  const ClassCode* top = &code;
  while (top->base()) top = top->base();
  const bool hasUnreadBase = top->declaration().superclass || !graph::unknownBaseOf(top->declaration()).empty();
  return modifiers.visibility == Visibility::Public || isInjected(modifiers.annotations) ||
         (hasUnreadBase && modifiers.visibility != Visibility::Private);
}

void addWriters(std::vector<OpenField>& open, const Field& field, const Callers& callers) {
  auto known = std::ranges::find(open, field.syntax, [](const OpenField& it) { return it.field.syntax; });
  if (known == open.end() && open.size() == mostOpenFields) return;
  if (known == open.end()) known = open.insert(known, {field});
  for (const Method& test : callers.tests) known->writers.push_back(test.syntax->name);
  for (const Method& helper : callers.helpers) known->helpers.push_back(helper.syntax->name);
}

}  // namespace

const OpenFields::Record& OpenFields::recordOf(const ClassCode& code) const {
  return records_[index_.numberOf(code.declaration())].get([&](Record& record) {
    for (const resolve::MethodSyntax& method : code.written().type->methods)
      if (!method.assignments.empty()) addOwnAssigner({&code, &method}, record);
    for (const ClassCode* above : {code.base(), code.outer()})
      if (above) append(record.unsettled, recordOf(*above).unsettled);
    if (code.base() && code.outer()) dropRepeats(record.unsettled);
    for (const Assigner& assigner : record.own) record.unsettled.push_back(&assigner);
    if (!record.unsettled.empty()) followAssigners(code, record);
  });
}

void OpenFields::addOwnAssigner(const Method& method, Record& record) const {
  std::vector<Field> fields;
  for (const auto& [qualifier, name] : method.syntax->assignments) {
    const std::optional<Field> field = index_.resolve(*method.owner, qualifier, name);
    if (field && field->syntax->startsUnset && !isInjected(field->syntax->annotations))
      fields.push_back(*field);
    else if (!field && !qualifier.empty() && qualifier != "this" && method.role() != Role::Test)
      record.assignedOnObjects.push_back(name);
  }
  std::erase_if(fields, [&](const Field& field) {
    return !method.owner->inherits(field) && index_.isFilledByUndeclaredOwner(field);
  });
  if (fields.empty()) return;
  const Role role = method.role();
  if (sharing::preparesTests(role))
    for (const Field& field : fields) record.filled.push_back(field.syntax);
  else if (role != Role::TearDown)
    record.own.push_back({method, std::move(fields)});
}

bool OpenFields::isFilled(const Field& field, const ClassCode& code, const Record& record) const {
  return std::ranges::any_of(code.visible(), [&](const ClassCode* type) {
    const std::vector<const resolve::FieldSyntax*>& filled = (type == &code ? record : recordOf(*type)).filled;
    return std::ranges::find(filled, field.syntax) != filled.end();
  });
}

bool OpenFields::isWorthSearching(const Assigner& inherited) const {
  return inherited.isWorthSearching->get([&](bool& isWorth) {
    const ClassCode& base = *inherited.method.owner;
    const auto isScratch = [&](const Field& field) { return FieldTracer(index_, base, field, {}).isOnlyScratch(); };
    isWorth = index_.countSubclasses(base.declaration()) <= mostSubclassesToSearch ||
              !std::ranges::all_of(inherited.fields, isScratch);
  });
}

void OpenFields::followAssigners(const ClassCode& code, Record& record) const {
  const auto isFilledHere = [&](const Field& field) { return isFilled(field, code, record); };
  std::vector<std::pair<const Assigner*, Callers>> traced;
  // Most helpers that assign are called by set-up in a way that shows without reading this class's file.
  for (const Search search : {Search::InBases, Search::Everywhere}) {
    traced.clear();
    std::erase_if(record.unsettled, [&](const Assigner* assigner) {
      if (std::ranges::all_of(assigner->fields, isFilledHere)) return true;
      const bool readsOwnFile =
          search == Search::Everywhere && (assigner->method.owner == &code || isWorthSearching(*assigner));
      Callers callers =
          callersOf(code, {&assigner->method, 1},
                    {.search = readsOwnFile ? Search::Everywhere : Search::InBases, .stopsAtSetUp = true});
      const bool isSetUp = !callers.setUp.empty();
      if (isSetUp)
        for (const Field& field : assigner->fields) record.filled.push_back(field.syntax);
      else
        traced.emplace_back(assigner, std::move(callers));
      return isSetUp;
    });
  }
  for (const auto& [assigner, callers] : traced) {
    if (callers.tests.empty()) continue;
    record.usedByTests.push_back(assigner);
    for (const Field& field : assigner->fields)
      if (!isFilledHere(field)) addWriters(record.open, field, callers);
  }
  // A static field may well be assigned by a helper that only the tests of another class use.
  for (const auto& [assigner, callers] : traced)
    if (std::ranges::any_of(callers.uncalled, [&](const Method& it) { return mayBeCalledFromOutside(it, code); }))
      for (const Field& field : assigner->fields)
        std::erase_if(record.open,
                      [&](const OpenField& it) { return it.field.syntax == field.syntax && !field.syntax->isStatic; });
}

void OpenFields::gatherOutside(Outside& outside) const {
  std::vector<const ClassCode*> codes;
  HashSet<const Assigner*> usedByTests;
  for (const auto& type : index_.declarations().classes) {
    const ClassCode* code = index_.codeOf(*type);
    if (!code) continue;
    codes.push_back(code);
    const Record& record = recordOf(*code);
    usedByTests.insert(record.usedByTests.begin(), record.usedByTests.end());
    for (const resolve::FieldSyntax* field : record.filled)
      if (field->isStatic) outside.filled.insert(field);
    for (const std::string_view name : record.assignedOnObjects) outside.assignedOnObjects[name].push_back(code);
  }
  for (const ClassCode* code : codes)
    for (const Assigner& assigner : recordOf(*code).own)
      if (!usedByTests.contains(&assigner))
        for (const Field& field : assigner.fields)
          if (field.syntax->isStatic || !code->inherits(field)) outside.filled.insert(field.syntax);
}

bool OpenFields::isFilledFromOutside(const Field& field, const ClassCode& user) const {
  const Outside& outside = outside_.get([this](Outside& made) { gatherOutside(made); });
  if (outside.filled.contains(field.syntax)) return true;
  const auto canReachIt = [&](const ClassCode* code) {
    const resolve::FileSyntax& file = *code->written().file;
    return field.syntax->visibility == Visibility::Private
               ? &file == field.owner.file
               : user.written().isKnownIn(file) || field.owner.isKnownIn(file);
  };
  const auto onObjects = outside.assignedOnObjects.find(field.name());
  if (onObjects != outside.assignedOnObjects.end() && std::ranges::any_of(onObjects->second, canReachIt)) return true;
  return field.syntax->isStatic && index_.isAssignedByOtherCode(field, user);
}

}  // namespace afv::hidden
