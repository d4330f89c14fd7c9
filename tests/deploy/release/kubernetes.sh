#!/usr/bin/env bash
# A real API server accepts the manifests, under strict validation and the restricted profile.
# There is no node, so no pod runs.
# shellcheck source=tests/deploy/release/tools.sh
source "$(dirname "$0")/tools.sh"
need_packages openssl
need_conda etcd kubernetes-client kubernetes-server kustomize
make_network
cd "$scratch"
token=$(openssl rand -hex 16)

kube() {
    "${isolated[@]}" kubectl --kubeconfig /dev/null --cache-dir cache --warnings-as-errors \
        --server https://127.0.0.1:6443 --certificate-authority certificates/apiserver.crt \
        --token "$token" "$@"
}

start_api_server() {
    echo "$token,admin,admin,system:masters" >tokens.csv
    quietly openssl genrsa -out accounts.key 2048
    "${isolated[@]}" etcd --data-dir etcd &>etcd.log &
    # No controller runs to make the service account that this admission plugin would look for.
    "${isolated[@]}" kube-apiserver --etcd-servers http://127.0.0.1:2379 \
        --disable-admission-plugins ServiceAccount \
        --bind-address 127.0.0.1 --advertise-address 127.0.0.1 --endpoint-reconciler-type none \
        --cert-dir certificates --token-auth-file tokens.csv --authorization-mode RBAC \
        --service-account-key-file accounts.key --service-account-signing-key-file accounts.key \
        --service-account-issuer https://127.0.0.1:6443 &>api-server.log &
    await "$(kube-apiserver --version) is ready" 120 kube get --raw /readyz
}

# try FILE: has the API server judge it, and stores nothing.
try() {
    kube apply --validate=strict --dry-run=server --filename "$1"
}

# selected KIND FILTER: the pods that the object's selector finds.
selected() {
    local labels
    labels=$(kube --namespace tempter get "$1" tempter --output json |
        jq -r "$2"' | to_entries | map(.key + "=" + .value) | join(",")')
    kube --namespace tempter get pods --selector "$labels" --output name
}

start_api_server
kustomize build "$project/deploy/kubernetes" >manifests.yaml
holds "the manifests pass strict validation" kube apply --validate=strict --filename manifests.yaml
sed 's/enableServiceLinks/enableServiceLinx/' manifests.yaml >misspelt.yaml
refuses "it would refuse a misspelt field" enableServiceLinx try misspelt.yaml

# The profile is enforced on pods, so make the one that the Deployment would.
kube --namespace tempter get deployment tempter --output json |
    jq '.spec.template + {apiVersion: "v1", kind: "Pod"} |
        .metadata += {name: "replica", namespace: "tempter"}' >pod.json
jq '.spec.containers[0].securityContext.allowPrivilegeEscalation = true' pod.json >loose-pod.json
refuses "it would refuse a pod that may gain privileges" "violates PodSecurity" try loose-pod.json
holds "the restricted profile admits our pod" kube apply --validate=strict --filename pod.json
expect "the Service finds it" pod/replica "$(selected service .spec.selector)"
expect "the disruption budget finds it" pod/replica "$(selected pdb .spec.selector.matchLabels)"
