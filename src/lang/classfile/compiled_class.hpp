#pragma once

#include <string_view>

#include "lang/classfile/class_file.hpp"
#include "lang/resolve/class_path.hpp"

namespace afv::classfile {

/// The class as its source declared it, without what the compiler added. Its `file` and `library` are left empty. With
/// `keepsLines`, each method's `nameSpan.line` is the first line of its code. Throws ReadError, also if the class is
/// not called `expectedName`.
resolve::CompiledClass compiledClassOf(const ClassFile& file, std::string_view expectedName, bool keepsLines = false);

}  // namespace afv::classfile
