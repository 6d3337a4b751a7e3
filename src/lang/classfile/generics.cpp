// Reads the generic signatures of a class, as far as it takes to tell that `pay(String)` in a subclass overrides its
// `pay(T)`.

#include "lang/classfile/generics.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "lang/classfile/descriptor.hpp"
#include "support/hash_map.hpp"
#include "support/text_source.hpp"

namespace afv::classfile {
namespace {

using resolve::GenericType;
using TypeVariables = HashMap<std::string_view, size_t>;

/// Reads a signature such as `<T:Ljava/lang/Object;>Lkit/Base<TT;>;`.
class SignatureReader {
 public:
  SignatureReader(std::string_view signature, const ConstantPool& pool) : reader_(signature), pool_(pool) {}

  bool isAtEnd() const { return reader_.rest().empty(); }

  bool skip(char sign) {
    if (!reader_.rest().starts_with(sign)) return false;
    reader_.take(1);
    return true;
  }

  /// The variables that it declares at its start, each with its position.
  TypeVariables takeVariables() {
    TypeVariables variables;
    if (!skip('<')) return variables;
    while (!skip('>')) {
      variables.emplace(takeUpTo(":"), variables.size());
      while (skip(':'))
        if (!reader_.rest().starts_with(':')) takeType({});
    }
    return variables;
  }

  GenericType takeType(const TypeVariables& variables, std::vector<GenericType>* arguments = nullptr,
                       size_t depth = 0) {
    if (depth > deepestNesting) throw ReadError("it has a type that is nested too deeply");
    pool_.countMemory(sizeof(GenericType));
    if (skip('*')) return {};
    if (!skip('+')) skip('-');
    GenericType type;
    while (skip('[')) ++type.erased.dimensions;
    if (skip('T')) {
      if (const auto known = variables.find(takeUpTo(";")); known != variables.end()) type.variable = known->second;
      reader_.take(1);
    } else if (skip('L')) {
      type.erased.kind = TypeRef::Kind::Library;
      type.erased.name = takeClass(variables, arguments, depth);
    } else {
      type.erased.kind = TypeRef::Kind::Primitive;
      type.erased.name = typeOfDescriptor(reader_.take(1)).name;
    }
    return type;
  }

 private:
  std::string_view takeUpTo(std::string_view signs) { return reader_.take(reader_.rest().find_first_of(signs)); }

  std::string takeClass(const TypeVariables& variables, std::vector<GenericType>* arguments, size_t depth) {
    std::string name;
    std::vector<GenericType> innermost;
    do {
      name.append(name.empty() ? "" : "$").append(takeUpTo("<.;"));
      innermost.clear();
      if (skip('<'))
        while (!skip('>')) innermost.push_back(takeType(variables, nullptr, depth + 1));
    } while (skip('.'));
    reader_.take(1);
    if (arguments) *arguments = std::move(innermost);
    std::ranges::replace(name, '/', '.');
    return name;
  }

  ByteReader reader_;
  const ConstantPool& pool_;
};

void addIfGeneric(const ClassFile& file, const ClassMember& method, const TypeVariables& variables,
                  resolve::CompiledGenerics& generics) {
  SignatureReader reader(method.signature, file.pool);
  const TypeVariables own = reader.takeVariables();
  if (std::ranges::any_of(own, [&](const auto& variable) { return variables.contains(variable.first); })) return;
  if (!reader.skip('(')) return;
  std::vector<GenericType> parameters;
  for (TypeRef& erased : parametersOfDescriptor(method.descriptor))
    parameters.push_back({std::move(erased), reader.takeType(variables).variable});
  if (std::ranges::any_of(parameters, [](const GenericType& type) { return type.variable.has_value(); }))
    generics.methods.push_back({method.name, std::move(parameters)});
}

}  // namespace

resolve::CompiledGenerics genericsOf(const ClassFile& file) {
  try {
    resolve::CompiledGenerics generics;
    SignatureReader reader(file.signature, file.pool);
    const TypeVariables variables = reader.takeVariables();
    while (!reader.isAtEnd()) {
      resolve::GenericUse& supertype = generics.supertypes.emplace_back();
      supertype.name = reader.takeType(variables, &supertype.types).erased.name;
    }
    for (const ClassMember& method : file.methods)
      if (!variables.empty() && method.name != "<init>") addIfGeneric(file, method, variables, generics);
    return generics;
  } catch (const ReadError&) {
    return {};
  }
}

}  // namespace afv::classfile
