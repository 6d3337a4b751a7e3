// Remembers what a method does with each field, as every subclass that inherits the method asks the same.

#include "hidden/method_code.hpp"

#include <utility>

#include "support/containers.hpp"

namespace afv::hidden {

MethodCode::MethodCode(java::BodyTokens tokens) : tokens_(std::move(tokens)) {
  const std::vector<std::string_view> names = java::calledNamesOf(tokens_);
  calls_ = std::vector<Word>(names.begin(), names.end());
}

std::span<const java::Access> MethodCode::accessesTo(const resolve::FieldSyntax& field,
                                                     const HashSet<std::string_view>& methods,
                                                     const std::function<bool(const java::Access&)>& meansField) const {
  std::vector<uint32_t> calls;
  for (uint32_t call = 0; call < calls_.size(); ++call)
    if (methods.contains(calls_[call].text, calls_[call].hash)) calls.push_back(call);
  const std::scoped_lock lock(mutex_);
  for (const Answer& answer : answers_)
    if (answer.field == &field && answer.calls == calls) return answer.accesses;

  std::vector<std::string_view> names;
  names.reserve(calls.size());
  for (const uint32_t call : calls) names.push_back(calls_[call].text);
  sortWithoutRepeats(names);
  std::vector<java::Access> accesses = java::accessesOf(tokens_, field.name, names);
  std::erase_if(accesses,
                [&](const java::Access& it) { return it.kind != java::Access::Kind::Call && !meansField(it); });
  answers_.push_front({&field, std::move(calls), std::move(accesses)});
  return answers_.front().accesses;
}

}  // namespace afv::hidden
