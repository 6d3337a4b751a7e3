// Sorts the assignments of each class into those that set-up makes and those that tests make. A class starts from what
// is known of its base, so a base's set-up is followed once for all its subclasses.

#include "hidden/open_fields.hpp"

#include <algorithm>

#include "graph/flow.hpp"
#include "hidden/effects.hpp"
#include "support/containers.hpp"
#include "support/parallel.hpp"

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

/// Null unless it is a private field of an object, in a file with no other class. Most fields that tests share are.
const ClassCode* onlyClassThatReaches(const Field& field, const ClassCode& user) {
  const bool isAlone = field.owner.file->types.size() == 1 && field.owner.file->types.front().nested.empty();
  if (!isAlone || field.syntax->isStatic || field.syntax->visibility != Visibility::Private) return nullptr;
  const ClassCode* owner = &user;
  while (owner && owner->written().type != field.owner.type) owner = owner->base();
  return owner;
}

void addWriters(std::vector<OpenField>& open, const Field& field, const Callers& callers) {
  auto known = std::ranges::find(open, field.syntax, [](const OpenField& it) { return it.field.syntax; });
  if (known == open.end() && open.size() == mostOpenFields) return;
  if (known == open.end()) known = open.insert(known, {field});
  for (const Method& test : callers.tests) known->writers.push_back(test.syntax->name);
  for (const Method& helper : callers.helpers) known->helpers.push_back(helper.syntax->name);
}

}  // namespace

bool OpenFields::Record::isFilled(const Field& field) const { return std::ranges::binary_search(filled, field.syntax); }

void OpenFields::Record::fill(std::span<const Field> fields) {
  for (const Field& field : fields) filled.push_back(field.syntax);
  sortWithoutRepeats(filled);
}

std::span<const OpenField> OpenFields::of(const ClassCode& code, Fields wanted) const {
  if (!seesAssigner(code, wanted)) return {};
  if (wanted == Fields::All && !sharing::mayKeepOneObject(code.declaration())) return of(code, Fields::Static);
  return recordOf(code, wanted).open;
}

const OpenFields::Assignments& OpenFields::assignmentsOf(const ClassCode& code) const {
  return classes_[code.number()].assignments.get([&](Assignments& made) {
    for (const resolve::MethodSyntax& method : code.written().type->methods)
      if (!method.assignments.empty()) addAssignments({&code, &method}, made);
  });
}

void OpenFields::addAssignments(const Method& method, Assignments& assignments) const {
  std::vector<Field> fields;
  for (const auto& [qualifier, name] : method.syntax->assignments) {
    const std::optional<Field> field = index_.resolve(*method.owner, qualifier, name);
    if (field && field->syntax->startsUnset && !isInjected(field->syntax->annotations))
      fields.push_back(*field);
    else if (!field && !qualifier.empty() && qualifier != "this" && method.role() != Role::Test)
      assignments.onObjects.push_back(name);
  }
  std::erase_if(fields, [&](const Field& field) {
    return !method.owner->inherits(field) && index_.isFilledByUndeclaredOwner(field);
  });
  if (fields.empty()) return;
  const Role role = method.role();
  const bool reachesBeyondObject =
      std::ranges::any_of(fields, [&](const Field& it) { return it.syntax->isStatic || !method.owner->inherits(it); });
  if (sharing::preparesTests(role))
    for (const Field& field : fields) assignments.filled.push_back(field.syntax);
  else if (role != Role::TearDown)
    assignments.assigners.push_back({method, std::move(fields), reachesBeyondObject});
}

bool OpenFields::seesAssigner(const ClassCode& code, Fields wanted) const {
  const auto isWanted = [&](const Assigner& it) { return wanted == Fields::All || it.reachesBeyondObject; };
  return std::ranges::any_of(code.visible(), [&](const ClassCode* type) {
    return std::ranges::any_of(assignmentsOf(*type).assigners, isWanted);
  });
}

const OpenFields::Record& OpenFields::recordOf(const ClassCode& code, Fields wanted) const {
  return classes_[code.number()].records[static_cast<size_t>(wanted)].get([&](Record& record) {
    const Assignments& own = assignmentsOf(code);
    record.filled = own.filled;
    for (const ClassCode* above : {code.base(), code.outer()}) {
      if (!above) continue;
      append(record.filled, recordOf(*above, wanted).filled);
      append(record.unsettled, recordOf(*above, wanted).unsettled);
    }
    if (!own.filled.empty() || code.outer()) sortWithoutRepeats(record.filled);
    if (code.base() && code.outer()) dropRepeats(record.unsettled, &Unsettled::assigner);
    for (const Assigner& assigner : own.assigners)
      if (wanted == Fields::All || assigner.reachesBeyondObject) record.unsettled.push_back({&assigner});
    if (!record.unsettled.empty()) followAssigners(code, record);
    if (wanted == Fields::Static)
      std::erase_if(record.open, [](const OpenField& it) { return !it.field.syntax->isStatic; });
  });
}

bool OpenFields::isWorthSearching(const Assigner& inherited) const {
  return inherited.isWorthSearching->get([&](bool& isWorth) {
    const ClassCode& base = *inherited.method.owner;
    const auto isScratch = [&](const Field& field) { return FieldTracer(index_, base, field, {}).isOnlyScratch(); };
    isWorth =
        index_.countSubclasses(base) <= mostSubclassesToSearch || !std::ranges::all_of(inherited.fields, isScratch);
  });
}

void OpenFields::findCallers(const ClassCode& code, Unsettled& unsettled, Search search) {
  // The classes between this one and the one that was searched may not have been read.
  bool isSame = unsettled.searched != nullptr;
  for (const ClassCode* type = &code; isSame && type != unsettled.searched; type = type->base())
    isSame = !type->outer() && type->base() &&
             !callsAnyOf(*type, unsettled.callers->helpers, type == &code ? search : Search::Everywhere);
  if (!isSame) {
    unsettled.callers = std::make_shared<Callers>(
        callersOf(code, {&unsettled.assigner->method, 1}, {.search = search, .stopsAtSetUp = true}));
    unsettled.searched = nullptr;
  }
  // A subclass does not see the classes around its base.
  if (search == Search::Everywhere && !code.outer())
    unsettled.searched = &code;
  else if (isSame)
    unsettled.searched = code.base();
}

void OpenFields::followAssigners(const ClassCode& code, Record& record) const {
  const auto isFilled = [&](const Field& field) { return record.isFilled(field); };
  // Most helpers that assign are called by set-up in a way that shows without reading this class's file.
  for (const Search search : {Search::InBases, Search::Everywhere}) {
    for (Unsettled& unsettled : record.unsettled) {
      const Assigner& assigner = *unsettled.assigner;
      if (std::ranges::all_of(assigner.fields, isFilled)) {
        unsettled.assigner = nullptr;
        continue;
      }
      if (search == Search::InBases || assigner.method.owner == &code || isWorthSearching(assigner))
        findCallers(code, unsettled, search);
      if (unsettled.callers->setUp.empty()) continue;
      record.fill(assigner.fields);
      unsettled.assigner = nullptr;
    }
    std::erase_if(record.unsettled, [](const Unsettled& it) { return !it.assigner; });
  }
  for (const Unsettled& unsettled : record.unsettled) {
    if (unsettled.callers->tests.empty()) continue;
    record.usedByTests.push_back(unsettled.assigner);
    for (const Field& field : unsettled.assigner->fields)
      if (!isFilled(field)) addWriters(record.open, field, *unsettled.callers);
  }
  if (record.open.empty()) return;
  // A static field may well be assigned by a helper that only the tests of another class use.
  const auto isForOthers = [&](const Method& helper) { return mayBeCalledFromOutside(helper, code); };
  for (const Unsettled& unsettled : record.unsettled)
    if (std::ranges::any_of(unsettled.callers->uncalled, isForOthers))
      for (const Field& field : unsettled.assigner->fields)
        std::erase_if(record.open,
                      [&](const OpenField& it) { return it.field.syntax == field.syntax && !field.syntax->isStatic; });
}

void OpenFields::gatherOutside(Outside& outside) const {
  const auto& declared = index_.declarations().classes;
  std::vector<const ClassCode*> codes(declared.size());
  std::vector<const Record*> records(declared.size());
  parallelForSmall(declared.size(), [&](size_t number) {
    const ClassCode* code = codes[number] = index_.codeOf(*declared[number]);
    if (code && seesAssigner(*code, Fields::Static)) records[number] = &recordOf(*code, Fields::Static);
  });
  std::erase(codes, nullptr);
  std::erase(records, nullptr);
  HashSet<const Assigner*> usedByTests;
  const auto addStatic = [&](std::span<const resolve::FieldSyntax* const> filled) {
    for (const resolve::FieldSyntax* field : filled)
      if (field->isStatic) outside.filled.insert(field);
  };
  for (const Record* record : records) {
    usedByTests.insert(record->usedByTests.begin(), record->usedByTests.end());
    addStatic(record->filled);
  }
  for (const ClassCode* code : codes) {
    const Assignments& own = assignmentsOf(*code);
    addStatic(own.filled);
    for (const std::string_view name : own.onObjects) outside.assignedOnObjects[name].push_back(code);
    for (const Assigner& assigner : own.assigners)
      if (assigner.reachesBeyondObject && !usedByTests.contains(&assigner))
        for (const Field& field : assigner.fields)
          if (field.syntax->isStatic || !code->inherits(field)) outside.filled.insert(field.syntax);
  }
}

bool OpenFields::isFilledFromOutside(const Field& field, const ClassCode& user) const {
  if (const ClassCode* owner = onlyClassThatReaches(field, user))
    return std::ranges::count(assignmentsOf(*owner).onObjects, field.name()) > 0;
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
