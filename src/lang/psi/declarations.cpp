// Turns the JSON in which a host, such as IntelliJ, describes its classes into the model's declarations.

#include "lang/psi/declarations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <limits>
#include <tuple>

#include "lang/java/problems.hpp"
#include "lang/psi/field.hpp"
#include "lang/psi/links.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::psi {
namespace {

constexpr int64_t largestNumber = std::numeric_limits<int64_t>::max();

Span spanOf(const Field& field) {
  if (!field) return {};
  const std::vector<uint32_t> parts =
      field.list([](const Field& part) { return static_cast<uint32_t>(part.number(1, INT32_MAX)); });
  if (parts.size() != 4) field.reject("must be [line, column, endLine, endColumn]");
  if (std::tie(parts[2], parts[3]) < std::tie(parts[0], parts[1])) field.reject("ends before it starts");
  return {parts[0], parts[1], parts[2], parts[3]};
}

std::string pathOf(const Field& field) {
  std::string path = field.text();
  const auto isOdd = [](std::string_view part) { return part.empty() || part == "." || part.find('\0') < part.size(); };
  if (!path.empty() && std::ranges::any_of(split(path, '/'), isOdd))
    field.reject("must be a path from the root, with no empty or `.` part");
  return path;
}

// The words of each choice are in the order of its enum.
Visibility visibilityOf(const Field& field) {
  if (!field) return Visibility::Package;
  return static_cast<Visibility>(field.choice({"private", "package", "protected", "public"}));
}

TypeRef typeOf(const Field& field) {
  const Field dimensions = field["dimensions"];
  return {
      static_cast<TypeRef::Kind>(field["kind"].choice({"primitive", "class", "interface", "library", "unresolved"})),
      static_cast<uint8_t>(dimensions ? dimensions.number(0, UINT8_MAX) : 0), field["name"].name()};
}

class DeclarationReader {
 public:
  Declarations read(const Field& document) {
    // Classes point forwards too, so all must exist before any is read.
    const Field classes = document["classes"];
    result_.classes = classes.list([](const Field&) { return std::make_unique<ClassDecl>(); });
    size_t next = 0;
    classes.forEach([&](const Field& field) { readClass(field, *result_.classes[next++]); });
    document["packages"].forEach([this](const Field& field) {
      result_.packages[field["name"].text()] = {annotationsOf(field), pathOf(field["file"]),
                                                field["mayHoldMore"].flag()};
    });
    requireSoundLinks(result_);
    std::ranges::stable_sort(result_.classes, {}, [](const auto& type) { return std::tie(type->name, type->file); });
    return std::move(result_);
  }

 private:
  ClassDecl* classAt(const Field& field) const {
    if (!field) return nullptr;
    const auto index = static_cast<size_t>(field.number(0, largestNumber));
    if (index >= result_.classes.size())
      field.reject(fmt::format("points to class {}, but the list has only {}", index, result_.classes.size()));
    return result_.classes[index].get();
  }

  void readClass(const Field& field, ClassDecl& type) {
    type.name = field["name"].name();
    if (const size_t dot = type.name.rfind('.'); dot != std::string::npos) type.package = type.name.substr(0, dot);
    if (withoutPackage(type.name).empty()) field["name"].reject("must not end with a dot");
    type.kind =
        static_cast<ClassDecl::Kind>(field["kind"].choice({"class", "interface", "enum", "record", "annotation"}));
    type.visibility = visibilityOf(field["visibility"]);
    type.isStatic = field["static"].flag();
    type.hasJdkInterface = field["jdkInterface"].flag();
    type.isAbstract = field["abstract"].flag();
    type.isIncomplete = field["incomplete"].flag();
    type.file = pathOf(field["file"]);
    type.library = field["library"].text();
    if (type.file.empty() == type.library.empty()) field.reject("must have either a file or a library");
    type.nameSpan = spanOf(field["nameSpan"]);
    type.annotations = annotationsOf(field);
    type.methods = field["methods"].list([&](const Field& method) { return methodOf(method, type); });
    type.constructors = field["constructors"].list([&](const Field& method) { return methodOf(method, type); });
    readLinks(field, type);
    if (!type.file.empty() && !result_.packages.contains(type.package)) result_.packages[type.package] = {};
  }

  void readLinks(const Field& field, ClassDecl& type) {
    if (ClassDecl* outer = classAt(field["outer"])) {
      type.outer = outer;
      outer->nested.push_back(&type);
    }
    type.superclass = classAt(field["superclass"]);
    type.unknownSuperclass = field["unknownSuperclass"].text();
    if (type.superclass && !type.unknownSuperclass.empty()) field.reject("has both a known and an unknown superclass");
    type.superclassSpan = spanOf(field["superclassSpan"]);
    field["interfaces"].forEach([&](const Field& item) {
      if (!item) item.reject("must not be null");
      type.interfaces.push_back(classAt(item));
    });
    type.unknownInterfaces = field["unknownInterfaces"].list(&Field::name);
  }

  MethodDecl methodOf(const Field& field, const ClassDecl& owner) const {
    const auto parameterOf = [this](const Field& it) { return Parameter{typeOf(it["type"]), annotationsOf(it)}; };
    return {.name = field["name"].name(),
            .owner = &owner,
            .visibility = visibilityOf(field["visibility"]),
            .isStatic = field["static"].flag(),
            .isAbstract = field["abstract"].flag(),
            .isFinal = field["final"].flag(),
            .returnsVoid = field["returnsVoid"].flag(),
            .doesNothing = field["doesNothing"].flag(),
            .returnType = field["returnType"] ? typeOf(field["returnType"]) : TypeRef(),
            .parameters = field["parameters"].list(parameterOf),
            .bridges = field["bridges"].list(
                [&](const Field& bridge) { return bridgeOf(bridge, field["parameters"].size()); }),
            .annotations = annotationsOf(field),
            .superCalls = field["superCalls"].list(&Field::name),
            .nameSpan = spanOf(field["nameSpan"]),
            .headerSpan = spanOf(field["headerSpan"])};
  }

  static std::vector<TypeRef> bridgeOf(const Field& field, size_t parameterCount) {
    std::vector<TypeRef> types = field.list(typeOf);
    if (types.size() != parameterCount) field.reject("must have a type for each of the method's parameters");
    return types;
  }

  std::vector<Annotation> annotationsOf(const Field& owner) const {
    const auto attributeOf = [this](const Field& field) {
      return Attribute{field["name"].name(), field["values"].list([this](const Field& it) { return valueOf(it); })};
    };
    return owner["annotations"].list([&](const Field& field) {
      return Annotation{field["type"].name(), classAt(field["declaration"]), field["attributes"].list(attributeOf),
                        spanOf(field["span"])};
    });
  }

  Value valueOf(const Field& field) const {
    const size_t kind = field["kind"].choice({"string", "number", "boolean", "class", "enumConstant", "unknown"});
    Value value{.kind = static_cast<Value::Kind>(kind), .span = spanOf(field["span"])};
    const Field content = field["value"];
    if (!content) content.reject("must not be missing");
    if (value.kind == Value::Kind::Number) {
      value.number = content.number(std::numeric_limits<int64_t>::min(), largestNumber);
    } else if (value.kind == Value::Kind::Boolean) {
      value.number = content.flag() ? 1 : 0;
    } else {
      value.text = content.text();
    }
    if (value.kind == Value::Kind::String) value.isLiteral = field["literal"].flag();
    if (value.kind == Value::Kind::Class) value.declaration = classAt(field["declaration"]);
    return value;
  }

  Declarations result_;
};

}  // namespace

Declarations readDeclarations(const nlohmann::json& document) {
  const Field field(document);
  if (const int64_t version = field["version"].number(1, INT32_MAX); version != declarationsVersion) {
    throw UserError(
        fmt::format("declarations are of version {}, but this program reads version {}", version, declarationsVersion));
  }
  return DeclarationReader().read(field);
}

std::vector<Diagnostic> readProblems(const nlohmann::json& document) {
  return Field(document)["problems"].list([](const Field& field) {
    const bool isOfSyntax = field["kind"].choice({"syntax", "encoding"}) == 0;
    const Span span = spanOf(field["span"]);
    Diagnostic problem = isOfSyntax ? java::syntaxProblem(field["message"].name(), span) : java::undecodableText(span);
    problem.file = pathOf(field["file"]);
    return problem;
  });
}

}  // namespace afv::psi
