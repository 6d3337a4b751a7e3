// The first stage of resolving: makes the symbols of one file's classes and fields, without a look at any other file.

#include "lang/resolve/file_symbols.hpp"

#include <algorithm>
#include <numeric>

namespace afv::resolve {
namespace {

size_t countTypes(const std::vector<TypeSyntax>& types) {
  size_t count = types.size();
  for (const TypeSyntax& type : types) count += countTypes(type.nested);
  return count;
}

void attach(FieldSymbol& symbol, const FieldSyntax& field) { symbol.syntax = &field; }
void attach(FieldSymbol& symbol, const CompiledField& field) { symbol.compiledValue = &field.value; }

template <class Field>
std::vector<FieldSymbol> symbolsOfFields(const std::vector<Field>& fields, const Symbol& owner) {
  std::vector<size_t> order(fields.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t index) { return std::string_view(fields[index].name); });
  std::vector<FieldSymbol> symbols(fields.size());
  for (size_t index = 0; index < fields.size(); ++index) {
    const Field& field = fields[order[index]];
    FieldSymbol& symbol = symbols[index];
    symbol.name = field.name;
    symbol.visibility = field.visibility;
    symbol.isEnumConstant = field.isEnumConstant;
    symbol.owner = &owner;
    attach(symbol, field);
  }
  return symbols;
}

}  // namespace

std::string binaryNameOf(std::string_view parent, char separator, std::string_view name) {
  std::string joined;
  joined.reserve(parent.size() + 1 + name.size());
  if (!parent.empty()) joined.append(parent).append(1, separator);
  joined += name;
  return joined;
}

void FileSymbols::build(FileId file, std::string_view path, const FileSyntax& syntax) {
  symbols_ = std::vector<Symbol>(countTypes(syntax.types));
  size_t made = 0;
  const auto add = [&](const TypeSyntax& type, const Symbol* outer) {
    Symbol& symbol = symbols_[made++];
    symbol.name = outer ? binaryNameOf(outer->name, '$', type.name) : binaryNameOf(syntax.package, '.', type.name);
    symbol.origin = Symbol::Origin::Source;
    symbol.visibility = type.modifiers.visibility;
    symbol.file = file;
    symbol.package = syntax.package;
    symbol.path = path;
    symbol.syntax = &type;
    symbol.outer = outer;
  };
  for (const TypeSyntax& type : syntax.types) add(type, nullptr);
  for (Symbol& outer : symbols_) {
    outer.firstNested = symbols_.data() + made;
    for (const TypeSyntax& member : outer.syntax->nested) add(member, &outer);
  }
  constexpr size_t mostScanned = 16;
  if (symbols_.size() <= mostScanned) return;
  for (const Symbol& symbol : symbols_) index_.emplace(MemberKey{symbol.outer, symbol.syntax->name}, &symbol);
}

const Symbol* FileSymbols::find(const Symbol* outer, std::string_view name) const {
  if (!index_.empty()) {
    const auto found = index_.find({outer, name});
    return found == index_.end() ? nullptr : found->second;
  }
  for (const Symbol& symbol : symbols_)
    if (symbol.outer == outer && symbol.syntax->name == name) return &symbol;
  return nullptr;
}

const FieldSymbol* findDeclaredField(const Symbol& owner, std::string_view name) {
  if (!owner.isDeclared()) return nullptr;
  const std::vector<FieldSymbol>& fields = owner.fields.get([&](std::vector<FieldSymbol>& made) {
    made = owner.syntax ? symbolsOfFields(owner.syntax->fields, owner) : symbolsOfFields(owner.compiled->fields, owner);
  });
  const auto found = std::ranges::lower_bound(fields, name, {}, &FieldSymbol::name);
  return found != fields.end() && found->name == name ? &*found : nullptr;
}

}  // namespace afv::resolve
