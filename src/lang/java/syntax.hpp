#pragma once

// The parser's output has the form that the resolver asks for.

#include "lang/resolve/syntax.hpp"

namespace afv::java {

using resolve::AnnotationSyntax;
using resolve::AssignmentSyntax;
using resolve::FieldSyntax;
using resolve::FileSyntax;
using resolve::ImportSyntax;
using resolve::MethodSyntax;
using resolve::Modifiers;
using resolve::ParameterSyntax;
using resolve::SupertypeSyntax;
using resolve::TextRange;
using resolve::TypeName;
using resolve::TypeParameter;
using resolve::TypeSyntax;
using resolve::ValueSyntax;

}  // namespace afv::java
