// Keeps track of which classes belong in the result, while many threads fill them in and find more.

#include "lang/resolve/declared_classes.hpp"

#include <algorithm>
#include <utility>

#include "support/containers.hpp"

namespace afv::resolve {

ClassDecl* DeclaredClasses::declarationOf(const Symbol* type) {
  if (type && type->compiled) {
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<ClassDecl>& declaration = compiled_[type];
    if (!declaration) {
      declaration = std::make_unique<ClassDecl>();
      waiting_.compiled.push_back(type);
    }
    return declaration.get();
  }
  if (!type || !type->isSource()) return nullptr;
  const std::span<const Symbol> symbols = table_.symbolsOf(type->file).all();
  File& file = files_[type->file];
  // Even a file that lacks the class is taken in, since its problems may tell why.
  if (!file.isTakenIn) {
    const std::scoped_lock lock(mutex_);
    while (file.classes.size() < symbols.size()) file.classes.push_back(std::make_unique<ClassDecl>());
    if (!file.isTakenIn.exchange(true)) waiting_.files.push_back(type->file);
  }
  return type->syntax ? file.classes[type - symbols.data()].get() : nullptr;
}

bool DeclaredClasses::claim(FileId file) { return !files_[file].isClaimed.exchange(true); }

DeclaredClasses::Waiting DeclaredClasses::takeWaiting() {
  std::erase_if(waiting_.files, [this](FileId file) { return files_[file].isClaimed.load(); });
  return std::exchange(waiting_, {});
}

std::vector<std::unique_ptr<ClassDecl>> DeclaredClasses::takeAll() {
  std::vector<const Symbol*> compiled;
  compiled.reserve(compiled_.size());
  for (const auto& entry : compiled_) compiled.push_back(entry.first);
  std::ranges::sort(compiled, {}, &Symbol::path);
  std::vector<std::unique_ptr<ClassDecl>> classes;
  classes.reserve(compiled.size());
  for (const Symbol* type : compiled) classes.push_back(std::move(compiled_[type]));
  for (File& file : files_) append(classes, std::move(file.classes));
  std::ranges::stable_sort(classes, [](const auto& a, const auto& b) {
    const int order = a->name.compare(b->name);
    return order != 0 ? order < 0 : a->file < b->file;
  });
  return classes;
}

}  // namespace afv::resolve
