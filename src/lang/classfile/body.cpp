// Tells what a compiled method does with its parameters, and which new objects it returns. It is the counterpart of
// the Java reader's body.cpp and returned_classes.cpp.

#include "lang/classfile/body.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "lang/classfile/class_file.hpp"
#include "lang/classfile/data_flow.hpp"
#include "lang/classfile/descriptor.hpp"
#include "support/containers.hpp"

namespace afv::classfile {
namespace {

using Kind = Operation::Kind;

/// Compilers join texts, and check for null, with these.
bool isCompilersCall(const MethodReference& target) {
  return target.owner == "java/lang/StringBuilder" || target.owner == "java/lang/String" ||
         target.owner == "kotlin/jvm/internal/Intrinsics" ||
         (target.owner.empty() && target.name == "makeConcatWithConstants");
}

class BodyReader {
 public:
  BodyReader(const ClassFile& file, const ClassMember& method)
      : file_(file), isStatic_(method.flags.has(Access::Static)), operations_(operationsOf(file, method)) {
    for (const Operation& operation : operations_) {
      if (operation.kind == Kind::Return) returned_.push_back(operation.inputs.front());
      if (operation.kind == Kind::Store) stored_[operation.operand].push_back(operation.inputs.front());
    }
  }

  resolve::BodySyntax read(const MethodDecl& method) {
    resolve::BodySyntax result;
    size_t variable = isStatic_ ? 0 : 1;
    for (size_t index = 0; index < method.parameters.size(); ++index) {
      const ParameterUse& use = result.body.parameters.emplace_back(useOf(variable));
      if (use.isReturned && std::ranges::all_of(returned_, [&](size_t value) { return isLoadOf(value, variable); }))
        result.body.returnedParameter = index;
      variable += slotsOf(method.parameters[index].type);
    }
    firstLocal_ = variable;
    if (std::ranges::all_of(returned_, [&](size_t value) { return addReturned(value); })) {
      dropRepeats(classes_);
      result.returnedClasses = std::move(classes_);
    }
    return result;
  }

 private:
  bool isLoadOf(size_t value, size_t variable) const {
    return operations_[value].kind == Kind::Load && operations_[value].operand == variable;
  }

  bool callsHelper(const Operation& call) const {
    if (call.kind == Kind::Call) return !isStatic_ && isLoadOf(call.inputs.front(), 0);
    const auto isSame = [](char written, char letter) { return written == (letter == '.' ? '/' : letter); };
    return call.kind == Kind::StaticCall && std::ranges::equal(call.target.owner, file_.name, isSame);
  }

  void addUse(ParameterUse& use, const Operation& user, size_t input) const {
    const size_t firstArgument = user.kind == Kind::Call ? 1 : 0;
    if (input < firstArgument) {
      use.calls.push_back(decodeText(user.target.name));
    } else if (user.kind == Kind::Return) {
      use.isReturned = true;
    } else if (callsHelper(user)) {
      use.helperCalls.push_back(
          {decodeText(user.target.name), input - firstArgument, user.inputs.size() - firstArgument});
    } else if (user.kind != Kind::Look && !isCompilersCall(user.target)) {
      use.escapes = true;
    }
  }

  ParameterUse useOf(size_t variable) const {
    ParameterUse use{.escapes = stored_.contains(variable)};
    for (const Operation& user : operations_) {
      for (size_t input = 0; input < user.inputs.size(); ++input)
        if (isLoadOf(user.inputs[input], variable)) addUse(use, user, input);
    }
    return use;
  }

  bool isLocalSetOnce(size_t variable) const {
    return variable >= firstLocal_ && stored_.contains(variable) && stored_.at(variable).size() == 1;
  }

  /// What made a value. A local variable is seen through if it is set only once.
  size_t originOf(size_t value) const {
    const Operation& load = operations_[value];
    return load.kind == Kind::Load && isLocalSetOnce(load.operand) ? stored_.at(load.operand).front() : value;
  }

  // Each of the functions that follow returns false unless only new objects get into what is returned.

  bool addReturned(size_t value) {
    const Operation& maker = operations_[value];
    const bool isCopy = maker.kind == Kind::Call && maker.target.name == "toArray";
    return addContainer(originOf(isCopy ? maker.inputs.front() : value));
  }

  bool addContainer(size_t container) {
    if (std::ranges::count(containers_, container) > 0) return true;
    containers_.push_back(container);
    const Operation& maker = operations_[container];
    const std::string type = maker.kind == Kind::NewObject ? file_.pool.className(maker.operand) : "";
    if (maker.kind != Kind::NewArray && type != "java.util.ArrayList" && type != "java.util.LinkedList") return false;
    for (const Operation& user : operations_)
      for (size_t input = 0; input < user.inputs.size(); ++input)
        if (originOf(user.inputs[input]) == container && (input > 0 || !addUseOfContainer(user))) return false;
    return true;
  }

  bool addUseOfContainer(const Operation& user) {
    const std::string_view name = user.kind == Kind::Call ? user.target.name : "";
    if (user.kind == Kind::StoreElement || name == "add") return addObject(originOf(user.inputs.back()));
    if (name == "<init>") return user.target.descriptor == "()V" || user.target.descriptor == "(I)V";
    if (user.kind == Kind::Store)
      return operations_[user.inputs.front()].kind != Kind::Load && isLocalSetOnce(user.operand);
    return user.kind == Kind::Return || user.kind == Kind::Look || name == "toArray" || name == "size" ||
           name == "isEmpty";
  }

  bool addObject(size_t value) {
    if (operations_[value].kind != Kind::NewObject) return false;
    classes_.push_back(file_.pool.className(operations_[value].operand));
    return true;
  }

  const ClassFile& file_;
  bool isStatic_;
  std::vector<Operation> operations_;
  std::vector<size_t> returned_;
  std::map<size_t, std::vector<size_t>> stored_;  ///< The values that each variable is given.
  size_t firstLocal_ = 0;                         ///< The first variable that is not a parameter.
  std::vector<size_t> containers_;
  std::vector<std::string> classes_;
};

}  // namespace

std::optional<resolve::BodySyntax> readBody(std::string_view classBytes, const MethodDecl& method) {
  try {
    const ClassFile file = parseClassFile(classBytes);
    for (const ClassMember& member : file.methods)
      if (member.name == method.name && !member.flags.has(Access::Bridge) &&
          std::ranges::equal(parametersOfDescriptor(member.descriptor), method.parameters, {}, {}, &Parameter::type))
        return BodyReader(file, member).read(method);
  } catch (const ReadError&) {
    // The class is of use without it.
    return {};
  }
  return {};
}

}  // namespace afv::classfile
