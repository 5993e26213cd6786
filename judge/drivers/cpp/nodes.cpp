#include "nodes.hpp"

#include <unordered_set>

namespace ladder_judge {

namespace {

using Nodes = std::vector<const void*>;
using NodeSet = std::unordered_set<const void*>;

// A tree may share its subtrees, and so be vast when written out. The judge reads no more.
constexpr std::size_t MOST_TREE_SLOTS = 2500000;

int read_int(Reader& from) { return static_cast<int>(from.integer(sizeof(int), true)); }

// A tree is in level notation, and a linked list is a tree with one link to a node.
void* read_levels(Reader& from, const NodeClass& nodes, std::size_t links) {
    std::vector<void*> made;
    for (std::size_t slot = 0, count = from.list(); slot < count; ++slot) {
        if (links > 1 && from.skip_null()) continue;
        made.push_back(nodes.make(read_int(from)));
        if (slot > 0) nodes.attach(made[(slot - 1) / links], (slot - 1) % links, made.back());
    }
    return made.empty() ? nullptr : made.front();
}

void* read_graph(Reader& from, const NodeClass& nodes) {
    std::vector<void*> made(from.list());
    for (std::size_t index = 0; index < made.size(); ++index) {
        made[index] = nodes.make(static_cast<int>(index + 1));
        from.graph_nodes.push_back(made[index]);
    }
    for (void* node : made) {
        for (std::size_t link = 0, degree = from.list(); link < degree; ++link) {
            const auto index = static_cast<std::size_t>(read_int(from)) - 1;
            if (index >= made.size()) from.refuse("an edge to a node that is not there");
            nodes.attach(node, link, made[index]);
        }
    }
    return made.empty() ? nullptr : made.front();
}

// Depth first, with a stack of its own, because a list may be very long.
bool has_cycle(const NodeClass& nodes, const void* first) {
    struct Step {
        const void* node;
        std::size_t link;
    };
    std::vector<Step> path{{first, 0}};
    NodeSet visited{first}, finished;
    while (!path.empty()) {
        Step& step = path.back();
        if (step.link == nodes.degree(step.node)) {
            finished.insert(step.node);
            path.pop_back();
        } else if (const void* target = nodes.follow(step.node, step.link++)) {
            if (visited.insert(target).second) path.push_back({target, 0});
            else if (!finished.count(target)) return true;
        }
    }
    return false;
}

void write_levels(Writer& to, const NodeClass& nodes, const void* first) {
    if (has_cycle(nodes, first)) {
        const bool is_tree = nodes.structure == Structure::tree;
        return to.foreign(is_tree ? "a tree with a cycle" : "a linked list with a cycle");
    }
    Nodes slots{first};
    for (std::size_t next = 0; next < slots.size(); ++next) {
        if (slots.size() > 2 * MOST_TREE_SLOTS) return to.foreign("an answer with too many nodes");
        const void* node = slots[next];
        for (std::size_t link = 0; node && link < nodes.degree(node); ++link) {
            slots.push_back(nodes.follow(node, link));
        }
    }
    while (!slots.back()) slots.pop_back();
    to.list(slots.size());
    for (const void* node : slots) node ? to.integer(nodes.value(node)) : to.null();
}

// Puts the nodes in the order of their values, or says why they are no answer.
std::string order_graph(const NodeClass& nodes, const Nodes& input, Nodes& reached) {
    const auto label = [&](const void* node) { return std::to_string(nodes.value(node)); };
    const NodeSet originals(input.begin(), input.end());
    NodeSet visited{reached.front()};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const void* node = reached[next];
        if (originals.count(node)) return "that shares node " + label(node) + " with the input";
        for (std::size_t link = 0; link < nodes.degree(node); ++link) {
            const void* neighbor = nodes.follow(node, link);
            if (!neighbor) return "in which node " + label(node) + " has a null neighbor";
            if (visited.insert(neighbor).second) reached.push_back(neighbor);
        }
    }
    Nodes ordered(reached.size());
    for (const void* node : reached) {
        const auto index = static_cast<std::size_t>(nodes.value(node)) - 1;
        if (index >= ordered.size()) {
            return "whose vals are not 1 to " + std::to_string(ordered.size()) + ": one is " +
                   label(node);
        }
        if (ordered[index]) return "in which two nodes have the val " + label(node);
        ordered[index] = node;
    }
    if (ordered.front() != reached.front()) {
        return "returned by node " + label(reached.front()) + ", not node 1";
    }
    reached = ordered;
    return "";
}

void write_graph(Writer& to, const NodeClass& nodes, const void* first) {
    Nodes graph{first};
    const std::string fault = order_graph(nodes, to.input_nodes, graph);
    if (!fault.empty()) return to.foreign("a graph " + fault);
    to.list(graph.size());
    for (const void* node : graph) {
        to.list(nodes.degree(node));
        for (std::size_t link = 0; link < nodes.degree(node); ++link) {
            to.integer(nodes.value(nodes.follow(node, link)));
        }
    }
}

}  // namespace

void* read_nodes(Reader& from, const NodeClass& nodes) {
    if (from.skip_null()) return nullptr;
    if (nodes.structure == Structure::graph) return read_graph(from, nodes);
    return read_levels(from, nodes, nodes.structure == Structure::tree ? 2 : 1);
}

void write_nodes(Writer& to, const NodeClass& nodes, const void* first) {
    if (!first) to.list(0);
    else if (nodes.structure == Structure::graph) write_graph(to, nodes, first);
    else write_levels(to, nodes, first);
}

}  // namespace ladder_judge
