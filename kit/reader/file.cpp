#include "reader/file.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

namespace kit {
namespace {

using namespace std::string_view_literals;
using Buffer = std::array<char, std::size_t{64} << 10>;

std::string name_of(const std::string& path) { return path == "-" ? "<stdin>" : path; }

Decoded convert(const char* encoding, std::string_view bytes) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return {};
    std::string utf8;
    utf8.reserve(bytes.size());
    char* from = const_cast<char*>(bytes.data());
    std::size_t left = bytes.size();
    for (bool more = left > 0; more;) {
        Buffer buffer;
        char* to = buffer.data();
        std::size_t space = buffer.size();
        more = iconv(converter, &from, &left, &to, &space) == SIZE_MAX && errno == E2BIG;
        utf8.append(buffer.data(), to);
    }
    iconv_close(converter);
    return {std::move(utf8), left == 0};
}

auto count_cells(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return "POXpox"sv.contains(byte); });
}

}  // namespace

void refuse_file(const std::string& name, int error) {
    if (error == ENOENT) throw InputError({name, Input::kMissing});
    if (error == EACCES) throw InputError({name, Input::kForbidden});
    if (error == EISDIR) throw InputError({name, Input::kIsFolder});
    throw InputError({name, {Input::kUnreadable, {std::strerror(error)}}});
}

std::string read_bytes(const std::string& path) {
    std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
    if (file == nullptr) refuse_file(path, errno);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> closer(file == stdin ? nullptr : file,
                                                                 std::fclose);
    std::string bytes;
    for (Buffer buffer; std::feof(file) == 0;) {
        const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file);
        if (std::ferror(file) != 0) refuse_file(name_of(path), errno);
        if (bytes.size() + count > kMaxInputBytes)
            throw InputError({name_of(path), Input::kTooLarge});
        bytes.append(buffer.data(), count);
    }
    return bytes;
}

Decoded decode(std::string_view bytes) {
    for (const auto& [mark, encoding] : {std::pair{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                         {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                         {"\xFF\xFE"sv, "UTF-16LE"},
                                         {"\xFE\xFF"sv, "UTF-16BE"}}) {
        if (bytes.starts_with(mark)) return convert(encoding, bytes.substr(mark.size()));
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    if (Decoded utf8 = convert("UTF-8", bytes); utf8.complete) return utf8;
    // Windows saves with no mark in the local code page. CP949 can take a letter for the second
    // half of a character, so the reading that keeps every cell wins.
    Decoded korean = convert("CP949", bytes);
    if (korean.complete && count_cells(korean.utf8) == count_cells(bytes)) return korean;
    Decoded western = convert("CP1252", bytes);
    return std::move(korean.complete && !western.complete ? korean : western);
}

Text text_of(const std::string& name, std::string_view bytes) {
    Decoded decoded = decode(bytes);
    const std::size_t end = decoded.utf8.size();
    Text text(name, std::move(decoded.utf8));
    if (!decoded.complete) text.refuse(end, Input::kUnknownEncoding);
    return text;
}

Text read_text(const std::string& path) { return text_of(name_of(path), read_bytes(path)); }

}  // namespace kit
