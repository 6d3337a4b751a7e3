#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "lang/resolve/linker.hpp"
#include "lang/resolve/name_resolver.hpp"
#include "model/declarations.hpp"

namespace afv::resolve {

/// Counts the bytes in all uses of long constants. Each use is a copy, so a small file could fill the memory.
struct LongTextCount {
  static constexpr size_t limit = size_t{64} << 20U;

  std::atomic<size_t> bytes = 0;

  bool isPastLimit() const { return bytes > limit; }
};

/// Evaluates the values in annotations, following the names in them to their fields, in whichever class. Each thread
/// needs its own; they share the values of fields in the symbols.
class ConstantResolver {
 public:
  struct Result {
    Value value;
    const Symbol* namedClass = nullptr;  ///< For a class literal.
    std::string passedLimit;             ///< As "is nested deeper than the limit of 200".
  };

  ConstantResolver(NameResolver& names, Linker& linker, LongTextCount& longText)
      : names_(names), table_(names.table()), linker_(linker), longText_(longText) {}

  Result valueOf(const ValueSyntax& written, Place place);

 private:
  /// What a name stands for: a field that we can read, or else a member of a type that we cannot.
  struct Meaning {
    const FieldSymbol* field = nullptr;
    const Symbol* library = nullptr;
    std::string_view member;
  };

  /// The state of the one value that is being evaluated.
  struct Evaluation {
    EvaluationLimits limits;
    size_t longTextBytes = 0;  ///< Those that the innermost expression has used.
    std::string whyStopped;

    bool hasStopped() const { return !whyStopped.empty() || limits.isTooDeep(); }
  };

  /// A simple or dotted name, which must outlive the resolver.
  Meaning meaningOf(std::string_view name, Place place);
  Meaning meaningOfSimple(std::string_view name, Place place);
  Meaning memberOf(const Symbol* owner, std::string_view name);
  const FieldSymbol* findField(const Symbol& owner, std::string_view name);

  Constant evaluate(std::string_view expression, std::string_view type, Place place);
  Constant constantOf(const Meaning& meaning);
  const FieldValue* evaluateField(const FieldSymbol& field);
  /// The field itself, or the one that it is another name for.
  std::shared_ptr<const TextConstant> findHolder(const FieldSymbol& field);
  Constant copyOf(const Constant& constant);
  std::string passedLimit() const;

  NameResolver& names_;
  const SymbolTable& table_;
  Linker& linker_;
  LongTextCount& longText_;
  TextPool keptNames_;
  HashMap<MemberKey, const FieldSymbol*> inheritedFields_;
  Evaluation current_;
  std::vector<const FieldSymbol*> fieldsInProgress_;
  /// How the evaluation ended for fields that an annotation names and that have no value to share.
  HashMap<const FieldSymbol*, Evaluation> stoppedFields_;
};

}  // namespace afv::resolve
