// Trees, linked lists and graphs, of whatever class a solution declares. A class is known by its
// members, and reached through `NodeClass`, so that the code that walks it is compiled only once.
#pragma once

#include <iterator>
#include <type_traits>

#include "wire.hpp"

namespace ladder_judge {

template <template <class> class Use, class T, class = void> inline constexpr bool has = false;
template <template <class> class Use, class T>
inline constexpr bool has<Use, T, std::void_t<Use<T>>> = true;

template <class Node> using Val = decltype(std::declval<Node&>().val);
template <class Node> using Data = decltype(std::declval<Node&>().data);
template <class Node> using Value = decltype(std::declval<Node&>().value);
template <class Node> using Key = decltype(std::declval<Node&>().key);
template <class Node> using Left = decltype(std::declval<Node&>().left);
template <class Node> using Next = decltype(std::declval<Node&>().next);
template <class Node> using Neighbors = decltype(std::declval<Node&>().neighbors);
template <class T> using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;

template <class T, class Node = Pointee<T>>
inline constexpr bool is_node_pointer =
    std::is_pointer_v<T> &&
    (has<Val, Node> || has<Data, Node> || has<Value, Node> || has<Key, Node>) &&
    (has<Left, Node> || has<Next, Node> || has<Neighbors, Node>);

enum class Structure { tree, linked_list, graph };

// A node's links are its two children, its successor, or its neighbours.
struct NodeClass {
    Structure structure;
    void* (*make)(int value);
    void (*attach)(void* node, std::size_t link, void* target);
    std::int64_t (*value)(const void* node);
    std::size_t (*degree)(const void* node);
    const void* (*follow)(const void* node, std::size_t link);
};

template <class Node> struct Members {
    static constexpr Structure structure = has<Left, Node>        ? Structure::tree
                                           : has<Neighbors, Node> ? Structure::graph
                                                                  : Structure::linked_list;

    template <class Self> static auto& value_of(Self& node) {
        if constexpr (has<Val, Node>) return node.val;
        else if constexpr (has<Data, Node>) return node.data;
        else if constexpr (has<Value, Node>) return node.value;
        else return node.key;
    }

    // Never freed: the solution may have done that itself.
    static void* make(int value) {
        Node* node;
        if constexpr (std::is_constructible_v<Node, int>) node = new Node(value);
        else node = new Node();
        value_of(*node) = value;
        if constexpr (structure == Structure::tree) node->left = node->right = nullptr;
        if constexpr (structure == Structure::linked_list) node->next = nullptr;
        return node;
    }

    static void attach(void* from, [[maybe_unused]] std::size_t link, void* to) {
        Node &node = *static_cast<Node*>(from), *target = static_cast<Node*>(to);
        if constexpr (structure == Structure::tree) (link == 0 ? node.left : node.right) = target;
        else if constexpr (structure == Structure::linked_list) node.next = target;
        else node.neighbors.insert(node.neighbors.end(), target);
    }

    static std::int64_t value(const void* node) {
        return value_of(*static_cast<const Node*>(node));
    }

    static std::size_t degree([[maybe_unused]] const void* node) {
        if constexpr (structure == Structure::tree) return 2;
        else if constexpr (structure == Structure::linked_list) return 1;
        else return static_cast<const Node*>(node)->neighbors.size();
    }

    static const void* follow(const void* from, [[maybe_unused]] std::size_t link) {
        const Node& node = *static_cast<const Node*>(from);
        if constexpr (structure == Structure::tree) return link == 0 ? node.left : node.right;
        else if constexpr (structure == Structure::linked_list) return node.next;
        else return *std::next(node.neighbors.begin(), static_cast<std::ptrdiff_t>(link));
    }
};

template <class Node> NodeClass node_class() {
    using Own = Members<Node>;
    return {Own::structure, Own::make, Own::attach, Own::value, Own::degree, Own::follow};
}

void* read_nodes(Reader& from, const NodeClass& nodes);
void write_nodes(Writer& to, const NodeClass& nodes, const void* first);

}  // namespace ladder_judge
