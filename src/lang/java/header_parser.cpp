// Parses modifiers, annotations, types and parameters, which the headers of all declarations share.

#include "lang/java/header_parser.hpp"

namespace afv::java {
namespace {

/// Whether the reader has left an annotation that was never closed.
bool isPastAnnotation(const TokenReader& reader) {
  return reader.token().isEnd() || reader.token().is(';') || reader.isAtMemberKeyword();
}

/// Adds the expression at the reader, if there is one.
bool parseValue(TokenReader& reader, std::string_view attribute, std::vector<ValueSyntax>& values) {
  const size_t start = reader.offset();
  const Token& token = reader.token();
  while (!token.is(',') && !token.is(')') && !token.is('}') && !isPastAnnotation(reader) &&
         (!token.is('@') || reader.offset() == start))
    reader.skipBalanced();
  if (reader.offset() == start) return false;
  const Span span = reader.spanFrom(start);
  values.push_back({attribute, reader.keep(reader.textFrom(start), &span), span});
  return true;
}

AnnotationSyntax parseAnnotation(TokenReader& reader, std::vector<AnnotationSyntax>* repeats = nullptr);

/// Adds the next value of an attribute. In `@Tags({@Tag("a")})` it is also added to `repeats`, if that is given.
bool parseItem(TokenReader& reader, std::string_view attribute, AnnotationSyntax& annotation,
               std::vector<AnnotationSyntax>* repeats) {
  if (!repeats || !reader.token().is('@') || attribute != "value" || !annotation.name.ends_with('s'))
    return parseValue(reader, attribute, annotation.values);
  const size_t start = reader.offset();
  Span span = reader.startSpan();
  AnnotationSyntax item = parseAnnotation(reader);
  reader.extend(span);
  annotation.values.push_back({attribute, reader.keep(reader.textFrom(start)), span});
  if (resolve::isContainerOf(annotation.name, item.name)) repeats->push_back(std::move(item));
  return true;
}

void parseAttribute(TokenReader& reader, AnnotationSyntax& annotation, std::vector<AnnotationSyntax>* repeats) {
  std::vector<ValueSyntax>& values = annotation.values;
  std::string_view attribute = "value";
  if (reader.token().isWord() && reader.peek().is('=')) {
    attribute = reader.takeWord();
    reader.advance();
  }
  if (!reader.accept('{')) {
    if (!parseItem(reader, attribute, annotation, repeats)) reader.reportUnexpected("a value");
    return;
  }
  const size_t valuesBefore = values.size();
  do {
    parseItem(reader, attribute, annotation, repeats);
  } while (reader.accept(','));
  if (values.size() == valuesBefore) values.push_back({attribute});
  reader.expect('}');
}

AnnotationSyntax parseAnnotation(TokenReader& reader, std::vector<AnnotationSyntax>* repeats) {
  const size_t start = reader.offset();
  reader.advance();
  AnnotationSyntax annotation;
  if (reader.isAtMemberKeyword()) {
    reader.reportUnexpected("an annotation's name");
    return annotation;
  }
  annotation.name = reader.takeDottedName();
  annotation.span = reader.spanFrom(start);
  if (!reader.accept('(') || reader.accept(')')) return annotation;
  do {
    parseAttribute(reader, annotation, repeats);
  } while (reader.accept(','));
  reader.expect(')');
  return annotation;
}

void skipTypeAnnotations(TokenReader& reader) {
  while (reader.token().is('@')) parseAnnotation(reader);
}

/// Passes the rest of one type argument or parameter, up to its `,` or `>`.
void skipToNextArgument(TokenReader& reader) {
  const Token& token = reader.token();
  for (size_t depth = 0; depth > 0 || !(token.is(',') || token.is('>'));) {
    if (token.is('@') && !reader.isAtMemberKeyword()) {
      parseAnnotation(reader);
      continue;
    }
    const bool belongs = token.kind == Token::Kind::Symbol
                             ? std::string_view("<>,.?&[]").find(token.text[0]) != std::string_view::npos
                             : token.isWord() && !reader.isAtMemberKeyword();
    if (!belongs) return;
    if (token.is('<')) ++depth;
    if (token.is('>')) --depth;
    reader.advance();
  }
}

void parseTypeArguments(TokenReader& reader, std::vector<TypeName>* arguments) {
  if (!reader.accept('<')) return;
  do {
    if (arguments) arguments->push_back(reader.token().is('?') ? TypeName{} : parseTypeName(reader));
    skipToNextArgument(reader);
  } while (reader.accept(','));
  reader.expect('>');
}

bool acceptModifierKeyword(TokenReader& reader, Modifiers& modifiers) {
  const Token& token = reader.token();
  if (token.is("public")) {
    modifiers.visibility = Visibility::Public;
  } else if (token.is("private")) {
    modifiers.visibility = Visibility::Private;
  } else if (token.is("protected")) {
    modifiers.visibility = Visibility::Protected;
  } else if (token.is("static")) {
    modifiers.isStatic = true;
  } else if (token.is("final")) {
    modifiers.isFinal = true;
  } else if (token.is("abstract")) {
    modifiers.isAbstract = true;
  } else if (token.is("non") && reader.peek().is('-')) {
    reader.advance();
    reader.advance();
  } else if (!token.is("default") && !token.is("synchronized") && !token.is("native") && !token.is("transient") &&
             !token.is("volatile") && !token.is("strictfp") && (!token.is("sealed") || reader.peek().is('.'))) {
    return false;
  }
  reader.advance();
  return true;
}

}  // namespace

Modifiers parseModifiers(TokenReader& reader) {
  Modifiers modifiers;
  do {
    while (reader.token().is('@') && !reader.peek().is("interface"))
      modifiers.annotations.push_back(parseAnnotation(reader, &modifiers.annotations));
  } while (acceptModifierKeyword(reader, modifiers));
  return modifiers;
}

TypeName parseTypeName(TokenReader& reader, std::vector<TypeName>* arguments) {
  skipTypeAnnotations(reader);
  TypeName type{reader.takeDottedName()};
  parseTypeArguments(reader, arguments);
  // As in `Outer<T>.Inner` and `java.util.@Nullable List`.
  std::string longName;
  while (reader.token().is('.') && !reader.peek().is('.')) {
    reader.advance();
    skipTypeAnnotations(reader);
    if (longName.empty()) longName = type.name;
    longName.append(1, '.').append(reader.takeDottedName());
    if (arguments) arguments->clear();
    parseTypeArguments(reader, arguments);
  }
  if (!longName.empty()) type.name = reader.keep(longName);
  type.dimensions = parseDimensions(reader);
  return type;
}

uint8_t parseDimensions(TokenReader& reader) {
  for (uint8_t dimensions = 0;; ++dimensions) {
    if (reader.token().is('@') && reader.isAtAnnotatedDimension()) skipTypeAnnotations(reader);
    if (reader.accept('[')) {
      reader.expect(']');
    } else if (!reader.accept('.') || !reader.expect('.') || !reader.expect('.')) {
      return dimensions;
    }
  }
}

std::vector<TypeParameter> parseTypeParameters(TokenReader& reader) {
  std::vector<TypeParameter> parameters;
  if (!reader.accept('<')) return parameters;
  do {
    skipTypeAnnotations(reader);
    TypeParameter& parameter = parameters.emplace_back(TypeParameter{reader.takeWord()});
    if (reader.accept("extends")) parameter.firstBound = parseTypeName(reader).name;
    skipToNextArgument(reader);
  } while (reader.accept(','));
  reader.expect('>');
  return parameters;
}

std::vector<ParameterSyntax> parseParameters(TokenReader& reader) {
  std::vector<ParameterSyntax> parameters;
  reader.advance();
  if (reader.accept(')')) return parameters;
  do {
    if (reader.isAtMemberKeyword()) break;
    ParameterSyntax parameter;
    parameter.annotations = parseModifiers(reader).annotations;
    parameter.type = parseTypeName(reader);
    if (!reader.token().isWord() || reader.isAtMemberKeyword()) {
      reader.reportUnexpected("a parameter's name");
      continue;
    }
    bool isReceiver = reader.token().is("this");
    for (reader.advance(); reader.accept('.'); reader.advance()) isReceiver = true;
    parameter.type.dimensions += parseDimensions(reader);
    if (!isReceiver) parameters.push_back(std::move(parameter));
  } while (reader.accept(','));
  reader.expect(')');
  return parameters;
}

}  // namespace afv::java
