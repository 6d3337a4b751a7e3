#pragma once

#include <string>
#include <vector>

#include "model/declarations.hpp"
#include "support/text_source.hpp"

namespace afv::render {

Location headerOf(const MethodDecl& method);
/// It has no position if the class has no annotation.
Location headerOf(const ClassDecl& type);

/// The text of each header, without its indentation. A header is the annotations and signature of a method, or the
/// annotations and name of a class. Each file is read once. A header whose text cannot be had gets an empty quote.
std::vector<std::string> quoteHeaders(const std::vector<Location>& headers, const TextSource& readSource);

}  // namespace afv::render
