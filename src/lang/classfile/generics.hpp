#pragma once

#include "lang/classfile/class_file.hpp"
#include "lang/resolve/class_path.hpp"

namespace afv::classfile {

/// Nothing if the class's signatures are malformed, since Java runs such a class all the same.
resolve::CompiledGenerics genericsOf(const ClassFile& file);

}  // namespace afv::classfile
