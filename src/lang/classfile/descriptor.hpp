#pragma once

// Descriptors are the class file's way to write types. Both functions throw ReadError for a malformed one.

#include <string_view>
#include <vector>

#include "model/declarations.hpp"

namespace afv::classfile {

/// The type of a descriptor such as `[Ljava/lang/String;`. A class is given the kind `Library`.
TypeRef typeOfDescriptor(std::string_view descriptor);

/// The parameters of a method's descriptor, such as `(IJ)V`.
std::vector<TypeRef> parametersOfDescriptor(std::string_view descriptor);

}  // namespace afv::classfile
