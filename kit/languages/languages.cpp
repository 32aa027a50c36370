#include "languages/languages.h"

#include <algorithm>
#include <cctype>

#include "judge/judge.h"
#include "languages/cpp/runners.h"
#include "languages/runtimes.h"

namespace kit {
namespace {

const std::vector<Language>& languages() {
    static const std::vector<Language> table{
        {"cpp", {".cpp", ".cc", ".cxx"}, Syntax::kCpp, kCppEffort, make_cpp_factory},
        {"python", {".py"}, Syntax::kPython, kScriptEffort, make_python_factory},
        {"java", {".java"}, Syntax::kJava, kJavaEffort, make_java_factory},
        {"javascript",
         {".js", ".mjs", ".cjs"},
         Syntax::kJavaScript,
         kScriptEffort,
         make_javascript_factory}};
    return table;
}

std::string lower_case_extension(const std::string& path) {
    std::string extension = std::filesystem::path(path).extension();
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    return extension;
}

const Language* find_language(const std::string& path) {
    const std::string extension = lower_case_extension(path);
    for (const Language& language : languages()) {
        const Arguments& known = language.extensions;
        if (std::ranges::contains(known, extension)) return &language;
    }
    return nullptr;
}

}  // namespace

const Language& language_of(const std::string& path) {
    const Language* language = find_language(path);
    return language != nullptr ? *language : languages().front();
}

void explain_unknown_extension(const std::string& path, Report& report) {
    const auto is_syntax_error = [](const Fact& fact) {
        return fact.kind == FactKind::kSyntaxError;
    };
    const bool is_plain_syntax_error =
        !report.diagnosis.empty() && std::ranges::all_of(report.diagnosis, is_syntax_error);
    if (has_known_extension(path) || !is_plain_syntax_error) return;

    // Notepad adds .txt to any name, and .pyw is Python on Windows.
    std::string name = std::filesystem::path(path).stem();
    if (lower_case_extension(path) == ".pyw") name += ".py";
    const Language* meant = find_language(name);
    if (meant != nullptr && meant->syntax == Syntax::kCpp) return;
    if (meant != nullptr) {
        report.diagnosis = {{FactKind::kTakenForCppRename, {name}}};
    } else {
        report.diagnosis.insert(report.diagnosis.begin(), FactKind::kTakenForCpp);
    }
}

bool has_known_extension(const std::string& path) { return find_language(path) != nullptr; }

bool is_in_another_language(const std::string& path) {
    constexpr std::string_view kOthers =
        " .c .clj .cs .dart .ex .fs .go .groovy .hs .ipynb .jl .jsx .kt .kts .lua .m .ml"
        " .php .pl .r .rb .rs .scala .sql .swift .ts .tsx .vb .zig ";
    if (std::filesystem::path(path).extension() == ".C") return false;  // an old name for C++
    return kOthers.contains(" " + lower_case_extension(path) + " ");
}

}  // namespace kit
