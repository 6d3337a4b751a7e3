// Parses the structure of a Java file: its imports, classes, fields and methods. It recovers from any error, since an
// editor sends half-typed text.

#include "lang/java/parser.hpp"

#include <algorithm>
#include <optional>

#include "lang/java/accesses/super_calls.hpp"
#include "lang/java/assignments.hpp"
#include "lang/java/header_parser.hpp"
#include "lang/java/operators.hpp"
#include "support/text_source.hpp"

namespace afv::java {
namespace {

/// Whether a block is empty or starts by throwing. Its first letter mostly settles that.
bool isIdleBlock(std::string_view block) {
  const char* letter = block.data() + 1;
  const char* const end = block.data() + block.size();
  while (letter < end && static_cast<unsigned char>(*letter) <= ' ') ++letter;
  if (letter >= end || (*letter != '}' && *letter != 't' && *letter != '/')) return false;
  const Token first = Lexer(block, 1).next();
  return first.is('}') || first.is("throw");
}

class Parser {
 public:
  Parser(SourceText& text, FileSyntax& file, bool trustsIndentation)
      : reader_(text, file, trustsIndentation), token_(reader_.token()), file_(file) {}

  void parseFile() {
    // Methods and fields may stand at the top of a compact source file, whose class cannot be a test.
    TypeSyntax top;
    std::optional<size_t> firstLooseMember;
    while (!token_.isEnd()) {
      const size_t start = reader_.offset();
      if (reader_.accept("import")) {
        parseImport();
      } else if (token_.is('}')) {
        reader_.reportSyntax("this '}' closes nothing", start);
        reader_.advance();
      } else {
        parseMember(top, 0);
        if (!firstLooseMember && top.methods.size() + top.fields.size() > 0) firstLooseMember = start;
      }
    }
    if (firstLooseMember && std::ranges::count(top.methods, "main", &MethodSyntax::name) == 0)
      reader_.reportSyntax("this declaration is outside any class", *firstLooseMember);
    file_.types = std::move(top.nested);
    std::ranges::stable_sort(file_.imports, {}, resolve::keyOfImport);
    reader_.finish();
  }

 private:
  void parseImport() {
    constexpr size_t usualImports = 8;
    file_.imports.reserve(usualImports);
    ImportSyntax import;
    import.isStatic = reader_.accept("static");
    import.isModule = token_.is("module") && reader_.peek().isWord() && reader_.accept("module");
    if (token_.is("import") || reader_.isAtMemberKeyword()) {
      reader_.reportUnexpected("a name to import");
      return;
    }
    import.name = reader_.takeDottedName();
    const bool isOnDemand = reader_.accept('.') && reader_.expect('*');
    import.brings = isOnDemand || import.isModule ? "*" : withoutPackage(import.name);
    reader_.expect(';');
    file_.imports.push_back(import);
  }

  /// Reads a package or module declaration, if one is next.
  bool parseFileHeading(Modifiers& modifiers) {
    if (reader_.accept("package")) {
      file_.package = reader_.takeDottedName();
      file_.packageAnnotations = std::move(modifiers.annotations);
      reader_.expect(';');
      return true;
    }
    if (!(token_.is("module") || token_.is("open")) || !reader_.peek().isWord()) return false;
    while (!token_.isEnd()) reader_.skipBalanced();
    return true;
  }

  std::optional<ClassDecl::Kind> acceptTypeKeyword() {
    if (reader_.accept("class")) return ClassDecl::Kind::Class;
    if (reader_.accept("interface")) return ClassDecl::Kind::Interface;
    if (reader_.accept("enum")) return ClassDecl::Kind::Enum;
    if (reader_.accept('@') && reader_.accept("interface")) return ClassDecl::Kind::Annotation;
    if (token_.is("record") && reader_.peek().isWord() && reader_.accept("record")) return ClassDecl::Kind::Record;
    return {};
  }

  /// Always passes at least one token, unless it is a `}`.
  void parseMember(TypeSyntax& owner, size_t depth) {
    if (reader_.accept(';')) return;
    const size_t start = reader_.offset();
    reader_.startMember();
    const Span startSpan = reader_.startSpan();
    Modifiers modifiers = parseModifiers(reader_);
    if (depth == 0 && parseFileHeading(modifiers)) return;
    if (owner.isInterface() && modifiers.visibility == Visibility::Package) modifiers.visibility = Visibility::Public;
    if (token_.is('{')) {
      reader_.skipBlock(start);
      owner.initializers.push_back(reader_.rangeFrom(start));
    } else if (const std::optional<ClassDecl::Kind> kind = acceptTypeKeyword()) {
      modifiers.isStatic |= depth > 0 && (owner.isInterface() || kind != ClassDecl::Kind::Class);
      TypeSyntax type{.kind = *kind, .modifiers = std::move(modifiers)};
      parseType(type, start, depth + 1);
      if (!type.name.empty()) owner.nested.push_back(std::move(type));
    } else if (token_.isWord() || token_.is('<')) {
      parseMethodOrFields(owner, {.modifiers = std::move(modifiers), .headerSpan = startSpan}, start);
    } else {
      reader_.reportUnexpected("a declaration");
      if (!token_.is('}')) reader_.skipBalanced();
    }
  }

  void parseSupertypes(TypeSyntax& type) {
    do {
      SupertypeSyntax supertype{.span = reader_.startSpan()};
      supertype.name = parseTypeName(reader_, &supertype.arguments).name;
      if (supertype.name.empty()) continue;
      reader_.extend(supertype.span);
      type.supertypes.push_back(std::move(supertype));
    } while (reader_.accept(','));
  }

  void parseTypeHeader(TypeSyntax& type) {
    type.nameSpan = reader_.spanOfToken();
    type.name = reader_.takeWord(&type.nameSpan);
    type.modifiers.isAbstract |= type.isInterface();
    type.typeParameters = parseTypeParameters(reader_);
    if (type.kind == ClassDecl::Kind::Record && token_.is('(')) {
      type.methods.push_back({.name = type.name,
                              .modifiers = {type.modifiers.visibility},
                              .isConstructor = true,
                              .parameters = parseParameters(reader_),
                              .nameSpan = type.nameSpan,
                              .headerSpan = type.nameSpan});
    }
    if (reader_.accept("extends")) {
      parseSupertypes(type);
      type.hasSuperclass = !type.isInterface() && !type.supertypes.empty();
    }
    if (reader_.accept("implements")) parseSupertypes(type);
    if (reader_.accept("permits")) skipTypeList();
  }

  void parseType(TypeSyntax& type, size_t start, size_t depth) {
    parseTypeHeader(type);
    if (!token_.is('{')) reader_.reportUnexpected("'{'");
    while (!token_.is('{') && !token_.isEnd() && !token_.is('@') && !reader_.isAtMemberKeyword()) reader_.advance();
    const size_t open = reader_.offset();
    if (depth > deepestNesting) {
      reader_.reportTooDeep();
      reader_.skipBalanced();
      return;
    }
    reader_.accept('{');
    if (type.kind == ClassDecl::Kind::Enum) parseEnumConstants(type);
    while (!token_.isEnd() && !token_.is('}') && !reader_.isOutside(start)) parseMember(type, depth);
    if (reader_.isOutside(start) || !reader_.accept('}')) reader_.reportSyntax("this '{' is never closed", open);
  }

  void parseEnumConstants(TypeSyntax& type) {
    do {
      parseModifiers(reader_);
      if (!token_.isWord()) continue;
      type.fields.push_back({.name = reader_.takeWord(), .visibility = Visibility::Public, .isEnumConstant = true});
      while (token_.is('(') || token_.is('{')) reader_.skipBalanced();
    } while (reader_.accept(','));
  }

  void skipTypeList() {
    do {
      parseTypeName(reader_);
    } while (reader_.accept(','));
  }

  void parseMethodOrFields(TypeSyntax& owner, MethodSyntax method, size_t start) {
    method.typeParameters = parseTypeParameters(reader_);
    while (token_.is('@') && !reader_.peek().is("interface"))
      std::ranges::move(parseModifiers(reader_).annotations, std::back_inserter(method.modifiers.annotations));
    if (token_.is(owner.name) && reader_.peek().is('{')) {
      // The compact form of a record's first constructor.
      if (!owner.methods.empty() && owner.methods.front().isConstructor)
        owner.methods.front().modifiers = std::move(method.modifiers);
      reader_.advance();
      reader_.skipBlock(start);
      return;
    }
    method.isConstructor = token_.is(owner.name) && reader_.peek().is('(');
    const TypeName type = method.isConstructor ? TypeName{} : parseTypeName(reader_);
    if (!token_.isWord() || reader_.isAtMemberKeyword()) {
      reader_.reportUnexpected("a name");
      return;
    }
    if (type.name != "void" && !reader_.peek().is('(')) {
      parseFields(owner, method.modifiers, type);
      return;
    }
    method.returnsVoid = type.name == "void";
    method.returnType = type;
    parseMethod(owner, method, start);
    owner.methods.push_back(std::move(method));
  }

  void parseMethod(const TypeSyntax& owner, MethodSyntax& method, size_t start) {
    method.nameOffset = static_cast<uint32_t>(reader_.offset());
    method.nameSpan = reader_.spanOfToken();
    method.name = reader_.keep(token_.text, &method.nameSpan);
    reader_.advance();
    if (token_.is('(')) {
      method.parameters = parseParameters(reader_);
    } else {
      reader_.reportUnexpected("'('");
    }
    method.returnType.dimensions += parseDimensions(reader_);
    if (reader_.accept("throws")) skipTypeList();
    reader_.extend(method.headerSpan);
    if (token_.is('{')) {
      const size_t opening = reader_.offset();
      reader_.skipBlock(start, &method);
      method.body = reader_.rangeFrom(opening);
      if (!method.superCalls.empty())
        dropSuperCallsOfInnerClasses(reader_.textFrom(method.nameOffset), method.superCalls);
      method.doesNothing = method.returnsVoid && isIdleBlock(reader_.textFrom(opening));
      return;
    }
    if (owner.kind == ClassDecl::Kind::Annotation && reader_.accept("default"))
      while (!isAtEndOfField()) reader_.skipBalanced();
    method.modifiers.isAbstract |= owner.isInterface();
    if (!reader_.accept(';')) reader_.reportUnexpected("'{' or ';'");
  }

  bool isAtEndOfField() const {
    return token_.is(';') || token_.is('}') || token_.isEnd() || reader_.isAtMemberKeyword();
  }

  void parseFields(TypeSyntax& owner, const Modifiers& modifiers, const TypeName& type) {
    const bool isFinal = modifiers.isFinal || owner.isInterface();
    const bool canBeConstant = isFinal && type.dimensions == 0 && isConstantType(type.name);
    do {
      FieldSyntax field{.name = reader_.takeWord(),
                        .visibility = modifiers.visibility,
                        .isStatic = modifiers.isStatic,
                        .startsUnset = !isFinal,
                        .type = type.name};
      parseDimensions(reader_);
      if (reader_.accept('=')) {
        const size_t start = reader_.offset();
        field.startsUnset =
            field.startsUnset && isDefaultValue(token_) && (reader_.peek().is(';') || reader_.peek().is(','));
        skipInitializer();
        if (canBeConstant) {
          field.initializer = reader_.keep(reader_.textFrom(start));
          field.initializerSpan = reader_.spanFrom(start);
        } else if (!field.startsUnset) {
          owner.initializers.push_back(reader_.rangeFrom(start));
        }
      }
      if (field.startsUnset) field.annotations = modifiers.annotations;
      owner.fields.push_back(std::move(field));
    } while (reader_.accept(','));
    reader_.expect(';');
  }

  void skipInitializer() {
    while (!isAtEndOfField() && !(token_.is(',') && reader_.isAtNextDeclarator())) {
      // An annotation on a type follows one of these. Any other belongs to the next member.
      const bool mayAnnotateType = token_.is("new") || token_.is("extends") || token_.is("super") ||
                                   token_.is("instanceof") || token_.is('<') || token_.is(',') || token_.is('.');
      reader_.skipBalanced();
      if (token_.is('@') && !mayAnnotateType && !reader_.isAtAnnotatedDimension()) return;
    }
  }

  TokenReader reader_;
  const Token& token_;
  FileSyntax& file_;
};

FileSyntax parseOnce(SourceText& text, bool trustsIndentation) {
  FileSyntax file;
  Parser(text, file, trustsIndentation).parseFile();
  return file;
}

size_t countMethods(const std::vector<TypeSyntax>& types) {
  size_t count = 0;
  for (const TypeSyntax& type : types) count += type.methods.size() + countMethods(type.nested);
  return count;
}

}  // namespace

FileSyntax parse(SourceText& text) {
  FileSyntax strict = parseOnce(text, false);
  if (!strict.isIncomplete) return strict;
  // While a body is being typed its braces do not balance, and only its indentation tells where it ends.
  FileSyntax lenient = parseOnce(text, true);
  const bool isBetter = lenient.isIncomplete && countMethods(lenient.types) >= countMethods(strict.types);
  return isBetter ? std::move(lenient) : std::move(strict);
}

}  // namespace afv::java
